#include "app/session.hpp"

#include "app/presets.hpp"

namespace clusterlab::app {

Session::Session(std::vector<Document> presets)
    : presets_(std::move(presets)),
      history_(presets_.front()),
      plane_(document().points),
      fitted_(plane_.fitted()) {
  refresh();
}

void Session::dispatch(const Action& action) {
  std::visit([this](const auto& one) { apply(one); }, action);
  refresh();
}

void Session::refresh() {
  const Document& current = document();
  if (plane_.source() != current.points) plane_ = Plane(current.points);
  if (selected_ >= current.points->size()) selected_.reset();
  stage_.show(current.points, current.options, place_);
  if (Scene now = scene(); now != published_) {
    published_ = std::move(now);
    ++revision_;
  }
}

void Session::apply(const EditDocument& action) {
  auto next = update(document(), action.edit);
  if (!next) {
    alert_ = next.error().message;
    return;
  }
  alert_.reset();
  // Whoever has stepped to the end wants to see how the edit changes the outcome.
  if (stepper().settled() && stepper().done()) place_ = lastStep;
  if (std::holds_alternative<RemovePoints>(action.edit)) selected_.reset();
  // The plot must not move under a pointer that edits it.
  if (next->points != document().points) view_.window = window();
  history_.commit(std::move(*next), action.gesture);
}

void Session::apply(const AbandonGesture& action) { history_.abandon(action.gesture); }

void Session::apply(Undo /*unused*/) {
  history_.undo();
  followHistory();
}

void Session::apply(Redo /*unused*/) {
  history_.redo();
  followHistory();
}

void Session::followHistory() {
  generation_.cancel();
  alert_.reset();
  if (plane_.source() == document().points) return;
  if (plane_.source()->size() != document().points->size()) selected_.reset();
  plane_ = Plane(document().points);
  const Box fitted = plane_.fitted();
  const bool fillsView = fitted.extent() > window().extent() / 4;
  if (!fillsView || !stage_.viewport().visible().contains(plane_.bounds())) apply(FitView{});
}

void Session::replaceDocument(Document next) {
  history_.commit(std::move(next), 0);
  generation_.cancel();
  place_ = 0;
  playing_ = false;
  selected_.reset();
  alert_.reset();
  plane_ = Plane(document().points);
  apply(FitView{});
}

void Session::apply(const OpenScene& action) {
  if (!action.undoable) history_ = History(action.scene.document);
  replaceDocument(action.scene.document);
  place_ = action.scene.step;
  view_ = action.scene.view;
}

void Session::apply(const LoadSource& action) {
  const Source& source = action.source;
  const auto preset = std::ranges::find(
      presets_, source.id, [](const Document& candidate) { return candidate.source.id; });
  if (preset != presets_.end()) {
    replaceDocument(withPreset(document(), *preset));
  } else if (const Generator* generator = generatorNamed(source.id)) {
    generating_ = source;
    generation_.start(generate(*generator, source.size, source.groups, source.seed));
  } else {
    replaceDocument(withPoints(document(), Matrix(0, 2), {}));
  }
}

void Session::seek(int step) {
  const Timeline& timeline = stepper().timeline();
  place_ = std::max(step, 0);
  if (place_ > 0 && timeline.finished() && place_ >= timeline.last()) place_ = lastStep;
  if (timeline.problem() != nullptr) place_ = 0;
  steppedAt_ = now_;
}

void Session::apply(Seek action) {
  playing_ = false;
  seek(action.step);
}

void Session::apply(StepBy action) {
  if (place_ == lastStep && action.steps > 0) return;
  const bool known = place_ == lastStep || stepper().timeline().finished();
  apply(Seek{(known ? stepper().position() : place_) + action.steps});
}

void Session::apply(SetPlaying action) {
  playing_ = action.playing && stepper().timeline().problem() == nullptr;
  if (playing_) seek(place_ == lastStep || stepper().done() ? 0 : place_ + 1);
}

void Session::apply(SetSpeed action) { speed_ = action.speed; }

void Session::apply(const SetView& action) {
  if (!action.view.window || action.view.window->isViewable()) view_ = action.view;
}

void Session::apply(FitView /*unused*/) {
  view_.window.reset();
  fitted_ = plane_.fitted();
}

void Session::apply(RevealPoint action) {
  if (action.row >= plane_.size()) return;
  const Viewport& viewport = stage_.viewport();
  if (!viewport.area().contains(viewport.toScreen(plane_.placeOf(action.row)))) apply(FitView{});
}

void Session::apply(SelectPoint action) { selected_ = action.row; }

void Session::apply(const SetAlert& action) { alert_ = action.message; }

void Session::tick(double now, bool reducedMotion) {
  constexpr double longestGlide = 450;
  // After a rest, the time of the last frame says nothing about when Play was pressed.
  if (steppedAt_ == now_) steppedAt_ = now;
  now_ = now;
  const double interval = 1000 / speed_;
  if (playing_ && stepper().settled()) {
    if (stepper().done() || !stepper().snapshot()) {
      playing_ = false;
    } else if (now - steppedAt_ >= interval) {
      seek(place_ + 1);
      refresh();
    }
  }
  const double glide = playing_ ? std::min(longestGlide, 0.8 * interval) : longestGlide;
  stage_.tick(now, reducedMotion ? 0 : glide);
}

bool Session::advance() {
  if (generation_.running()) {
    if (const auto rows = generation_.advance()) {
      replaceDocument(withPoints(document(), *rows, generating_));
      refresh();
    }
    return true;
  }
  return stage_.advance(view_.regions && plane_.isExact());
}

bool Session::work(const Clock& clock, double milliseconds) {
  const double deadline = clock() + milliseconds;
  if (!advance()) return false;
  while (clock() < deadline && advance()) continue;
  return true;
}

void Session::settle() {
  while (!settled()) advance();
}

}  // namespace clusterlab::app
