#pragma once

#include "app/actions.hpp"
#include "app/computation.hpp"

namespace clusterlab::app {

/// Moves a point of a large set as a job, since that copies all points. Of the moves that arrive
/// meanwhile, which are those of one drag, only the last is made.
class SlowMove {
 public:
  /// False if the action is no such move, and is to be applied as usual.
  bool take(const Document& document, const Action& action);
  /// Does one slice of work. The last one gives the edit to apply.
  std::optional<EditDocument> advance(const Document& document);

  [[nodiscard]] bool running() const { return job_.running() || next_; }

 private:
  Computation<PointsPtr> job_;
  std::optional<MovePoint> next_;
  Gesture gesture_ = 0;
};

}  // namespace clusterlab::app
