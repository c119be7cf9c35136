#include "ui/plot_input.hpp"

#include "app/plot/axes.hpp"

namespace clusterlab::ui {
namespace {

constexpr float mouseReach = 9;
constexpr float fingerReach = 18;
constexpr float crosshairReach = 4;

}  // namespace

// Several events can come between two frames, so the stage's viewport may be out of date.
app::Viewport PlotInput::viewport() const {
  return {session_.stage().viewport().area(), session_.window()};
}

void PlotInput::moveView(Vec from, Vec to, double factor) {
  app::View view = session_.view();
  view.window = viewport().moved(from, to, factor);
  session_.dispatch(app::SetView{view});
  session_.stage().setViewport(viewport());
}

void PlotInput::handle(const ZoomEvent& event) { moveView(event.at, event.at, event.factor); }

void PlotInput::handle(const PointerEvent& event) {
  using Kind = PointerEvent::Kind;
  if (event.kind == Kind::down) {
    crosshair_.reset();
    pointer_ = event.at;
    pressed_[event.pointer] = event.at;
    // A second finger means that the first was the beginning of a pinch.
    if (stroke_ && pressed_.size() > 1) stroke_->abandon();
    stroke_.reset();
    if (pressed_.size() > 1) return;
    stroke_.emplace(session_, toolbox_, event.at, event.touch ? fingerReach : mouseReach,
                    event.pans);
  } else if (event.kind == Kind::move) {
    movePointer(event);
  } else if (event.kind == Kind::leave) {
    if (!event.touch) pointer_.reset();
  } else if (pressed_.erase(event.pointer) > 0) {
    if (stroke_ && event.kind == Kind::up) stroke_->release();
    stroke_.reset();
    // A tap with the move tool leaves the probe where it is. No other finger leaves a trace.
    if (event.touch && toolbox_.tool(session_) != Tool::move) pointer_.reset();
  }
}

void PlotInput::movePointer(const PointerEvent& event) {
  pointer_ = event.at;
  const auto own = pressed_.find(event.pointer);
  if (own == pressed_.end()) return;
  const Vec before = std::exchange(own->second, event.at);
  if (stroke_) stroke_->moveTo(event.at);
  if (pressed_.size() != 2) return;
  pointer_.reset();
  const Vec other = (own == pressed_.begin() ? std::next(own) : pressed_.begin())->second;
  const auto span = [&](Vec finger) { return std::max((finger - other).length(), 1.F); };
  moveView((before + other) * 0.5, (event.at + other) * 0.5, span(event.at) / span(before));
}

void PlotInput::tick(double now) {
  constexpr double sprayInterval = 90;
  if (!stroke_ || !stroke_->sprays()) {
    sprayedAt_.reset();
  } else if (!sprayedAt_ || now - *sprayedAt_ >= sprayInterval) {
    if (sprayedAt_) stroke_->hold();
    sprayedAt_ = now;
  }
}

void PlotInput::setKeyboardFocus(bool focused) {
  if (focused == hasCrosshair()) return;
  stroke_.reset();
  crosshair_.reset();
  if (!focused) return;
  const app::RoundStep step = app::gridStep(viewport());
  const app::Place middle = viewport().visible().center();
  crosshair_ = {step.nearest(middle.x), step.nearest(middle.y)};
}

void PlotInput::moveCrosshair(app::Place place) {
  crosshair_ = place;
  const Rect inner = viewport().area().inset(20, 20);
  const Vec at = viewport().toScreen(place);
  if (!inner.contains(at)) moveView(at, inner.center(), 1);
  if (stroke_) stroke_->moveTo(viewport().toScreen(place));
}

bool PlotInput::nudgeCrosshair(const KeyEvent& event, app::Place place) {
  const int right = int{event.key == "ArrowRight"} - int{event.key == "ArrowLeft"};
  const int up = int{event.key == "ArrowUp"} - int{event.key == "ArrowDown"};
  if (right == 0 && up == 0) return false;
  const app::RoundStep step = event.shift || session_.view().snap
                                  ? app::gridStep(viewport())
                                  : app::RoundStep(8 / viewport().pixelsPerUnit());
  if (right != 0) place.x = step.nearest(place.x + step.times(right));
  if (up != 0) place.y = step.nearest(place.y + step.times(up));
  moveCrosshair(place);
  return true;
}

void PlotInput::visitPoint(int direction) {
  const int size = session_.plane().size();
  if (size == 0 || stroke_) return;
  const int from = session_.selected().value_or(visitedPoint_);
  visitedPoint_ = (std::clamp(from + direction, -1, size) + size) % size;
  session_.dispatch(app::SelectPoint{visitedPoint_});
  moveCrosshair(session_.plane().placeOf(visitedPoint_));
}

void PlotInput::visitCenter() {
  const app::SnapshotPtr& snapshot = session_.stepper().snapshot();
  if (!snapshot || stroke_ || !session_.stepper().settled()) return;
  if (!app::showsCenters(snapshot->step)) return;
  const Model& model = *snapshot->step.model;
  visitedCenter_ = (visitedCenter_ + 1) % model.size();
  moveCrosshair(session_.plane().project(model.center(visitedCenter_)));
}

/// Picks up or drops with the move tool; otherwise a click.
void PlotInput::useTool(Vec at) {
  if (std::exchange(stroke_, std::nullopt)) return;
  Stroke stroke(session_, toolbox_, at, crosshairReach);
  if (toolbox_.tool(session_) == Tool::move && stroke.holdsSomething()) {
    stroke_ = stroke;
  } else {
    stroke.release();
  }
}

bool PlotInput::handle(const KeyEvent& event) {
  const std::string& key = event.key;
  const Vec at = cursor().value_or(viewport().area().center());
  if (key == "+" || key == "=" || key == "-") {
    moveView(at, at, key == "-" ? 1 / 1.4 : 1.4);
  } else if (key == "0") {
    session_.dispatch(app::FitView{});
  } else if (key.size() == 1 && key >= "1" && key <= "9") {
    toolbox_.chosenCluster = key[0] - '1';
  } else if (key == "Escape" && stroke_) {
    stroke_->abandon();
    stroke_.reset();
  } else if (!crosshair_) {
    return false;
  } else if (key == "Enter") {
    useTool(at);
  } else if (key == "n" || key == "N" || key == "p" || key == "P") {
    visitPoint(key == "n" || key == "N" ? 1 : -1);
  } else if (key == "c" || key == "C") {
    visitCenter();
  } else {
    return nudgeCrosshair(event, *crosshair_);
  }
  return true;
}

std::optional<Vec> PlotInput::cursor() const {
  return crosshair_ ? viewport().toScreen(*crosshair_) : pointer_;
}

std::optional<int> PlotInput::pointUnderCursor() const {
  const auto at = cursor();
  if (!at || stroke_ || (isBrush(toolbox_.tool(session_)) && !crosshair_)) return std::nullopt;
  const float reach = crosshair_ ? crosshairReach : mouseReach;
  return session_.plane().nearest(viewport().toPlane(*at), reach / viewport().pixelsPerUnit());
}

std::string_view PlotInput::cursorShape() const {
  const Tool tool = toolbox_.tool(session_);
  if (isBrush(tool) || !pointer_) return "crosshair";
  if (stroke_) return "grabbing";
  if (Stroke::handleAt(session_, tool, *pointer_, mouseReach).index() != 0) return "grab";
  return tool == Tool::move ? "default" : "crosshair";
}

}  // namespace clusterlab::ui
