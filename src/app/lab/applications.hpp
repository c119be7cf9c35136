#pragma once

// The views that put a run to use: on a picture, as rules, and to read digits.

#include "app/lab/study.hpp"
#include "app/picture/repainting.hpp"
#include "app/rules/rule_base.hpp"
#include "app/view.hpp"
#include "core/rules/digit_reader.hpp"

namespace clusterlab::app {

class Applications {
 public:
  /// Cheap if nothing has changed. `snapshot` is the one on screen, or null.
  void show(const Document& document, const View& view, const SnapshotPtr& snapshot);
  /// Does one slice of work. False if there was none left.
  bool advance() { return repainting_.advance() || rules_.advance() || reader_.advance(); }

  [[nodiscard]] bool running() const {
    return repainting_.running() || rules_.running() || reader_.running();
  }
  /// Of learning the digits.
  [[nodiscard]] std::optional<double> progress() const;

  // Each is null until it is there for the document's points. The first two stay until those of the
  // next step are ready.
  [[nodiscard]] const Repainting* repainting() const { return repainting_.latest().get(); }
  [[nodiscard]] const RuleBase* ruleBase() const { return rules_.latest().get(); }
  [[nodiscard]] const rules::DigitReader* reader() const {
    return reader_.complete() ? &reader_.findings() : nullptr;
  }
  [[nodiscard]] const std::optional<Error>& readerProblem() const { return reader_.problem(); }

 private:
  PointsPtr points_;
  Study<std::pair<SnapshotPtr, Label>, Repainting> repainting_;
  Study<SnapshotPtr, RuleBase> rules_;
  Study<Options, rules::DigitReader> reader_;
};

/// `open`, unless it needs a picture or the digits and the document has none.
LabView viewThatSuits(LabView open, const Document& document);

/// What the plot shows unless the user has moved it: the `fitted` points, with room for what the
/// view draws around them.
Box windowAround(Box fitted, const Document& document, const View& view);

}  // namespace clusterlab::app
