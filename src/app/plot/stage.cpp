#include "app/plot/stage.hpp"

#include "app/plot/prototype_marks.hpp"

namespace clusterlab::app {
namespace {

constexpr std::array fieldCellPixels{14, 5};

}  // namespace

void Stage::setColors(Relabelling colors) {
  // A cluster that was dropped on the way has no partner, but still needs an id of its own.
  Label unused = 0;
  for (Label& id : colors) {
    if (id != noLabel) continue;
    while (std::ranges::contains(colors, unused)) ++unused;
    id = unused;
  }
  if (std::exchange(colors_, colors) != colors) fieldRequest_ = {};
}

bool Stage::advance(bool withField) {
  if (!stepper_.settled()) return advanceStepper();
  return advanceField(withField) || advanceStepper();
}

bool Stage::advanceStepper() {
  const SnapshotPtr before = stepper_.snapshot();
  const bool sameRun = before && &stepper_.shownTimeline() == &stepper_.timeline();
  const bool worked = stepper_.advance();
  if (stepper_.snapshot() == before) return worked;

  // An edit shows its outcome at once. Only a step glides.
  const bool glides = sameRun && stepper_.snapshot() && glideDuration_ > 0;
  glideStart_ = glides ? marksAt(*before) : std::vector<PrototypeMark>();
  earlier_ = glides ? before : nullptr;
  glideBegan_.reset();
  elapsed_ = 0;
  return worked;
}

bool Stage::advanceField(bool wanted) {
  const SnapshotPtr& snapshot = stepper_.snapshot();
  if (!wanted || !snapshot || !isSoft(*snapshot->method, snapshot->step) ||
      !showsCenters(snapshot->step) || viewport_.area().width <= 0 ||
      viewport_.area().height <= 0) {
    fieldRequest_ = {};
    fieldComputation_.cancel();
    return std::exchange(field_, std::nullopt).has_value();
  }
  const FieldRequest request{snapshot->method, snapshot->step.model, snapshot->step.parameters,
                             viewport_};
  if (request != fieldRequest_) {
    fieldRequest_ = request;
    fieldLevel_ = 0;
    fieldComputation_.cancel();
  }
  if (fieldLevel_ == fieldCellPixels.size()) return false;
  if (!fieldComputation_.running()) {
    Model recolored = *request.model;
    for (Label& id : recolored.ids) id = colors_[id];
    FieldRequest shown = request;
    shown.model = std::make_shared<const Model>(std::move(recolored));
    fieldComputation_.start(computeField(shown, fieldCellPixels[fieldLevel_]));
  }
  if (auto finished = fieldComputation_.advance()) {
    field_ = std::move(finished);
    ++fieldLevel_;
  }
  return true;
}

void Stage::tick(double now, double glideMilliseconds) {
  glideDuration_ = glideMilliseconds;
  if (!earlier_) return;
  glideBegan_ = glideBegan_.value_or(now);
  elapsed_ = now - *glideBegan_;
  if (elapsed_ < glideDuration_) return;
  earlier_ = nullptr;
  glideStart_.clear();
}

float Stage::progress() const {
  if (!earlier_) return 1;
  const double time = elapsed_ / glideDuration_;
  return static_cast<float>(time * time * (3 - 2 * time));
}

std::vector<PrototypeMark> Stage::marksAt(const Snapshot& snapshot) const {
  std::vector<PrototypeMark> marks = marksOf(*snapshot.step.model, snapshot.method->shape);
  for (PrototypeMark& mark : marks) {
    const auto from = std::ranges::find(glideStart_, mark.id, &PrototypeMark::id);
    if (from != glideStart_.end()) mark = markBetween(*from, mark, progress());
  }
  return marks;
}

}  // namespace clusterlab::app
