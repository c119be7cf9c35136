#include "app/session.hpp"

#include <new>

#include "app/presets.hpp"

namespace clusterlab::app {
namespace {

/// Such a view has little to say about a run's first step.
bool showsOutcome(LabView view) {
  return view == LabView::basins || view == LabView::profile || view == LabView::curve ||
         view == LabView::rules;
}

}  // namespace

Session::Session(std::vector<Document> presets)
    : presets_(std::move(presets)),
      history_(presets_.front()),
      projection_(document().points),
      fitted_(plane().fitted()) {
  refresh();
}

void Session::dispatch(const Action& action) {
  if (slowEdit_.take(document(), action)) return;
  try {
    const bool outdated = slowEdit_.outdates(action);
    while (slowEdit_.running()) advanceEdit();
    if (!outdated) std::visit([this](const auto& one) { apply(one); }, action);
  } catch (const std::bad_alloc&) {
    alert_ = outOfMemory().message;
  }
  refresh();
}

void Session::advanceEdit() {
  if (const auto action = slowEdit_.advance(document())) {
    std::visit([this](const auto& one) { apply(one); }, *action);
    refresh();
  }
}

void Session::refresh() {
  const Document& current = document();
  view_.lab = viewThatSuits(view_.lab, current);
  if (view_.axes && std::ranges::max(*view_.axes) >= current.points->dimensions())
    view_.axes.reset();
  if (plane().size() != current.points->size()) attempt_.marked.clear();
  if (projection_.show(current.points, view_.axes) && !view_.window) apply(FitView{});
  if (selected_ >= current.points->size()) selected_.reset();
  stage_.show(current.points, current.options, place_);
  refreshLab();
  if (Scene now = scene(); now != published_) {
    published_ = std::move(now);
    ++revision_;
  }
}

void Session::refreshLab() {
  lab_.show({document(), view_, plane(), stage_, place_, lesson_ != nullptr});
}

Box Session::window() const {
  if (view_.window) return *view_.window;
  // The zoom buttons lie along the plot's right edge.
  constexpr double buttonRoom = 30;
  const double width = std::max<double>(plotArea_.width, 4 * buttonRoom);
  Box box = windowAround(fitted_, document(), view_);
  const double scale =
      std::min((width - buttonRoom) / box.width(), plotArea_.height / box.height());
  if (scale * box.width() > width - 2 * buttonRoom) box.high.x += buttonRoom / scale;
  return box;
}

bool Session::placePlots(Rect own, Rect beside) {
  plotArea_ = own;
  lab_.comparison().stage().setViewport({beside, window()});
  const bool moved = stage_.setViewport({own, window()});
  if (moved) refreshLab();
  return moved;
}

bool Session::settled() const {
  return !loader_.running() && !slowEdit_.running() && !projection_.running() &&
         stepper().settled() && lab_.settled();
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
  if (next->points->size() < document().points->size()) selected_.reset();
  // The plot must not move under a pointer that edits it.
  if (next->points != document().points) view_.window = window();
  if (next->options != document().options) loader_.takeOver(next->options);
  history_.commit(std::move(*next), action.gesture);
}

void Session::apply(const AbandonGesture& action) { history_.abandon(action.gesture); }

void Session::apply(Undo /*unused*/) {
  if (!canUndo()) return;
  history_.undo();
  followHistory();
}

void Session::apply(Redo /*unused*/) {
  history_.redo();
  followHistory();
}

void Session::followHistory() {
  loader_.cancel();
  alert_.reset();
  if (plane().source() == document().points) return;
  attempt_ = {};
  if (document().picture) view_.lab = LabView::picture;
  if (plane().source()->size() != document().points->size()) selected_.reset();
  projection_.show(document().points, view_.axes);
  const Box fitted = plane().fitted();
  const bool fillsView = fitted.extent() > window().extent() / 4;
  if (!fillsView || !stage_.viewport().visible().contains(plane().bounds())) apply(FitView{});
}

void Session::replaceDocument(Document next) {
  history_.commit(std::move(next), 0);
  ++replacements_;
  loader_.cancel();
  if (document().picture) view_.lab = LabView::picture;
  view_.mask = 0;
  place_ = showsOutcome(view_.lab) ? lastStep : 0;
  view_.axes.reset();
  view_.line.reset();
  view_.escape = false;
  attempt_ = {};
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
  selected_ = action.scene.selected;
  lesson_ = action.scene.lesson;
  page_ = action.scene.page;
}

void Session::apply(TurnPage action) {
  attempt_ = {};
  if (!lesson_ || std::cmp_greater_equal(action.page, lesson_->pages.size())) {
    lesson_ = nullptr;
    page_ = 0;
    return;
  }
  const auto& wanted = lesson_->pages[action.page].scene;
  if (wanted == page()->scene && action.page != page_) {
    page_ = action.page;
    return;
  }
  Scene next = *wanted;
  next.lesson = lesson_;
  next.page = action.page;
  apply(OpenScene{next});
}

void Session::apply(const SetAttempt& action) { attempt_ = action.attempt; }

void Session::apply(const LoadTable& action) {
  loader_.prepare(document(), action.table, action.preparation);
}

void Session::apply(const LoadPicture& action) {
  loader_.load(document().source, withPicture(document(), action.picture, action.use));
}

void Session::apply(const SaveFile& action) {
  savingName_ = action.name;
  saving_.start(action.write());
}

void Session::speak(const Catalog& catalog) { translateTables(presets_, catalog); }

void Session::apply(const LoadSource& action) {
  const Source& source = action.source;
  if (const Document* preset = presetNamed(presets_, source.id)) {
    replaceDocument(withPreset(document(), *preset));
  } else if (const Generator* generator = generatorNamed(source.id)) {
    loader_.generate(document(), *generator, source);
  } else if (pictures::motifNamed(source.id) != nullptr) {
    loader_.load(source, withMotif(document(), source));
  } else {
    replaceDocument(withPoints(document(), Document().points, {}));
  }
}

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
  if (showsOutcome(action.view)) place_ = lastStep;
  if (action.view == LabView::rules && plane().components()) {
    view_.axes = Axes{0, 1};
    view_.window.reset();
  }
  if (action.view == LabView::ward) {
    view_.cut = document().points->size() > mostMergesToWatch ? 12 : 0;
  }
}

void Session::apply(PauseLab action) { lab_.pause(action.paused); }

void Session::apply(InsistOnProof action) { lab_.insistOnProof(action.wanted); }

void Session::advanceLoader() {
  auto loaded = loader_.advance();
  if (!loaded) return;
  if (!*loaded) {
    alert_ = loaded->error().message;
    return;
  }
  // Another preparation of the same table is an edit, whose outcome the user wants to see.
  const tables::PreparedPtr& table = document().table;
  const bool sameTable = table && (*loaded)->table && (*loaded)->table->table == table->table;
  const auto axes = (*loaded)->columns == document().columns ? view_.axes : std::nullopt;
  const int place = place_;
  replaceDocument(std::move(**loaded));
  if (sameTable) {
    place_ = place;
    view_.axes = axes;
  }
  refresh();
}

bool Session::advance() {
  try {
    return advanceJobs();
  } catch (const std::bad_alloc&) {
    alert_ = outOfMemory().message;
    return true;
  }
}

bool Session::advanceJobs() {
  if (slowEdit_.running()) {
    advanceEdit();
    return true;
  }
  if (loader_.running()) {
    advanceLoader();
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
  const bool worked =
      stage_.advance(view_.regions && plane().isExact()) || advanceSaving() || lab_.advance();
  if (worked) refreshLab();
  return worked;
}

bool Session::advanceSaving() {
  if (!saving_.running()) return false;
  if (auto text = saving_.advance()) saved_ = {savingName_, std::move(*text)};
  return true;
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
