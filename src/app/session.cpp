#include "app/session.hpp"

#include "app/presets.hpp"

namespace clusterlab::app {

Session::Session(std::vector<Document> presets)
    : presets_(std::move(presets)),
      history_(presets_.front()),
      projection_(document().points),
      fitted_(plane().fitted()) {
  refresh();
}

void Session::dispatch(const Action& action) {
  std::visit([this](const auto& one) { apply(one); }, action);
  refresh();
}

void Session::refresh() {
  const Document& current = document();
  if (view_.axes && std::ranges::max(*view_.axes) >= current.points->dimensions())
    view_.axes.reset();
  if (projection_.show(current.points, view_.axes) && !view_.window) apply(FitView{});
  if (selected_ >= current.points->size()) selected_.reset();
  stage_.show(current.points, current.options, place_);
  refreshLab();
  if (Scene now = scene(); now != published_) {
    published_ = std::move(now);
    ++revision_;
  }
}

void Session::refreshLab() { lab_.show({document(), view_, plane(), stage_, place_}); }

bool Session::placePlots(Rect own, Rect beside) {
  lab_.comparison().stage().setViewport({beside, window()});
  const bool moved = stage_.setViewport({own, window()});
  if (moved) refreshLab();
  return moved;
}

bool Session::settled() const {
  return !generation_.running() && !projection_.running() && stepper().settled() && lab_.settled();
}

bool Session::animating() const {
  return playing_ || stage_.animating() || lab_.comparison().stage().animating();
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
  if (plane().source() == document().points) return;
  if (plane().source()->size() != document().points->size()) selected_.reset();
  projection_.show(document().points, view_.axes);
  const Box fitted = plane().fitted();
  const bool fillsView = fitted.extent() > window().extent() / 4;
  if (!fillsView || !stage_.viewport().visible().contains(plane().bounds())) apply(FitView{});
}

void Session::replaceDocument(Document next) {
  history_.commit(std::move(next), 0);
  generation_.cancel();
  place_ = view_.lab == LabView::basins ? lastStep : 0;
  view_.axes.reset();
  view_.escape = false;
  playing_ = false;
  selected_.reset();
  alert_.reset();
  projection_.show(document().points, view_.axes);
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

void Session::apply(const SetView& action) {
  if (!action.view.window || action.view.window->isViewable()) view_ = action.view;
}

void Session::apply(FitView /*unused*/) {
  view_.window.reset();
  fitted_ = plane().fitted();
}

void Session::apply(RevealPoint action) {
  if (action.row >= plane().size()) return;
  const Viewport& viewport = stage_.viewport();
  if (!viewport.area().contains(viewport.toScreen(plane().placeOf(action.row)))) apply(FitView{});
}

void Session::apply(SelectPoint action) { selected_ = action.row; }

void Session::apply(const SetAlert& action) { alert_ = action.message; }

void Session::apply(OpenLab action) {
  constexpr int mostMergesToWatch = 30;
  view_.lab = action.view;
  view_.escape = false;
  playing_ = false;
  if (action.view == LabView::basins) place_ = lastStep;
  if (action.view == LabView::ward) {
    view_.cut = document().points->size() > mostMergesToWatch ? 12 : 0;
  }
}

void Session::apply(PauseLab action) { lab_.pause(action.paused); }

void Session::apply(InsistOnProof action) { lab_.insistOnProof(action.wanted); }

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

bool Session::advance() {
  if (generation_.running()) {
    if (const auto rows = generation_.advance()) {
      replaceDocument(withPoints(document(), *rows, generating_));
      refresh();
    }
    return true;
  }
  if (projection_.running()) {
    if (projection_.advance()) {
      fitted_ = plane().fitted();
      refreshLab();
    }
    return true;
  }
  // A study's question can depend on what the stage, or another study, has just found.
  const bool worked = stage_.advance(view_.regions && plane().isExact()) || lab_.advance();
  if (worked) refreshLab();
  return worked;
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
