#pragma once

#include "app/actions.hpp"
#include "app/computation.hpp"

namespace clusterlab::app {

/// Adds, moves or removes points of a large set as a job, since that copies all points. The edits
/// that the same gesture makes meanwhile are merged into one, which comes next.
class SlowEdit {
 public:
  /// False if the action is no such edit, and is to be applied as usual.
  bool take(const Document& document, const Action& action);
  /// Does one slice of work. The last one gives the action to apply.
  std::optional<Action> advance(const Document& document);

  [[nodiscard]] bool running() const { return job_.running() || next_; }
  /// Whether the edit counts rows as they are before a removal that is under way.
  [[nodiscard]] bool outdates(const Action& action) const;

 private:
  void merge(const Edit& edit);

  Computation<Expected<Document>> job_;
  /// The rows that the job removes, in rising order.
  std::vector<int> removing_;
  std::optional<Edit> next_;
  Gesture gesture_ = 0;
};

}  // namespace clusterlab::app
