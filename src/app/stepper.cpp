#include "app/stepper.hpp"

#include <new>

namespace clusterlab::app {

void Stepper::show(const PointsPtr& points, const Options& options, int place) {
  place_ = place;
  if (timeline_ && timeline_->points == points && timeline_->options == options) return;
  timeline_ = std::make_shared<Timeline>(points, options);
  computing_ = {};
  computation_.cancel();
}

std::optional<Stepper::Target> Stepper::wanted() const {
  // The newest step waits until it is known whether it is the last.
  const bool known = place_ < timeline_->last() || timeline_->result() != nullptr;
  if (!known) return std::nullopt;
  return Target{timeline_, timeline_->attempt(), position()};
}

bool Stepper::settled() const {
  return timeline_->problem() != nullptr ? !snapshot_ : wanted() == shown_;
}

bool Stepper::done() const {
  return snapshot_ && shown_.timeline->result() != nullptr &&
         shown_.attempt == shown_.timeline->attempt() && shown_.index == shown_.timeline->last();
}

bool Stepper::advance() {
  try {
    return advanceJobs();
  } catch (const std::bad_alloc&) {
    timeline_->abort(outOfMemory());
    return true;
  }
}

bool Stepper::advanceJobs() {
  if (timeline_->problem() != nullptr) {
    shown_ = {};
    return std::exchange(snapshot_, nullptr) != nullptr;
  }
  const std::optional<Target> target = wanted();
  if (!target || *target == shown_) return timeline_->advance();

  if (*target != computing_) {
    computing_ = *target;
    const std::vector<Step>& steps = timeline_->steps();
    Snapshot snapshot{timeline_->points, timeline_->options.method, target->index,
                      steps[target->index]};
    if (target->index > 0) snapshot.previous = steps[target->index - 1];
    computation_.start(completeSnapshot(std::move(snapshot)));
  }
  if (auto finished = computation_.advance()) {
    snapshot_ = std::move(*finished);
    shown_ = std::exchange(computing_, {});
  }
  return true;
}

}  // namespace clusterlab::app
