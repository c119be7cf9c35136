#pragma once

#include "app/lab/study.hpp"
#include "app/plot/stage.hpp"

namespace clusterlab::app {

/// Where two runs on the same points differ, at the steps on screen.
struct Difference {
  /// Unset while one of the runs has not given any point a cluster.
  std::optional<double> adjustedRand;
  int disagreeing = 0;
  /// Those of the two snapshots, with the points that they disagree on ringed.
  StylesPtr ownStyles;
  StylesPtr pinnedStyles;
};

/// A pinned run that steps along with the document's.
class Comparison {
 public:
  void show(const Stage& own, const Options& pinned, int place);
  void drop();
  bool advance(bool withField) {
    return colors_.advance() || difference_.advance() || stage_.advance(withField);
  }

  /// The rest may be used only while this is true.
  [[nodiscard]] bool active() const { return active_; }
  [[nodiscard]] bool settled() const {
    return stage_.stepper().settled() && !colors_.running() && !difference_.running();
  }
  [[nodiscard]] Stage& stage() { return stage_; }
  [[nodiscard]] const Stage& stage() const { return stage_; }
  /// Null unless it is that of the two snapshots.
  [[nodiscard]] const Difference* difference() const {
    return difference_.complete() ? &difference_.findings() : nullptr;
  }

 private:
  struct Question {
    SnapshotPtr own;
    SnapshotPtr pinned;
    Relabelling colors{};
    bool operator==(const Question&) const = default;
  };

  bool active_ = false;
  Stage stage_;
  Study<std::array<ModelPtr, 2>, Relabelling> colors_;
  Study<Question, Difference> difference_;
};

}  // namespace clusterlab::app
