// How a session moves along its timeline.

#include "app/session.hpp"

namespace clusterlab::app {

Playhead Session::playhead() const {
  if (view_.lab == LabView::ward) {
    return {mergesShown(document(), view_), std::max(document().points->size() - 1, 0), true,
            !lab_.ward().problem()};
  }
  const Timeline& own = stepper().timeline();
  if (own.problem() != nullptr) return {.complete = true};
  const Comparison& comparison = lab_.comparison();
  const Timeline& other = comparison.active() ? comparison.stage().stepper().timeline() : own;
  const int last = std::max({own.last(), other.last(), 0});
  return {std::min(place_, last), last, own.finished() && other.finished(), true};
}

void Session::seek(int step) {
  const Playhead head = playhead();
  steppedAt_.reset();
  step = head.runs ? std::max(step, 0) : 0;
  if (view_.lab == LabView::ward) {
    view_.cut = step == 0 ? 0 : head.last + 1 - std::min(step, head.last);
  } else {
    place_ = step > 0 && head.complete && step >= head.last ? lastStep : step;
  }
}

void Session::apply(Seek action) {
  playing_ = false;
  seek(action.step);
}

void Session::apply(StepBy action) {
  const Playhead head = playhead();
  if (!head.complete && place_ == lastStep && action.steps > 0) return;
  apply(Seek{(head.complete || place_ == lastStep ? head.position : place_) + action.steps});
}

void Session::apply(SetPlaying action) {
  const Playhead head = playhead();
  playing_ = action.playing && head.runs;
  const bool atEnd = head.complete ? head.atEnd() : place_ == lastStep;
  if (playing_) seek(atEnd ? 0 : head.position + 1);
}

void Session::apply(SetSpeed action) { speed_ = action.speed; }

void Session::tick(double now, bool reducedMotion) {
  constexpr double longestGlide = 450;
  // After a rest, the time of the last frame says nothing about when Play was pressed.
  const double steppedAt = steppedAt_.value_or(now);
  steppedAt_ = steppedAt;
  const double interval = 1000 / speed_;
  if (playing_ && settled()) {
    if (playhead().atEnd()) {
      playing_ = false;
    } else if (now - steppedAt >= interval) {
      seek(playhead().position + 1);
      steppedAt_ = now;
      refresh();
    }
  }
  const double glide = playing_ ? std::min(longestGlide, 0.8 * interval) : longestGlide;
  for (Stage* stage : {&stage_, &lab_.comparison().stage()})
    stage->tick(now, reducedMotion ? 0 : glide);
}

}  // namespace clusterlab::app
