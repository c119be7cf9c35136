#include "ui/tools.hpp"

#include "app/lab/membership_curve.hpp"
#include "app/plot/axes.hpp"
#include "app/plot/scatter.hpp"

namespace clusterlab::ui {
namespace {

std::optional<Stroke::Center> centerAt(const app::Session& session, const ModelPtr& model, Vec at,
                                       float reach) {
  std::optional<Stroke::Center> found;
  for (int index = 0; model && index < model->size(); ++index) {
    const app::Place place = session.plane().project(model->center(index));
    const float distance = (session.stage().viewport().toScreen(place) - at).length();
    if (distance >= reach) continue;
    reach = distance;
    found = {model, index, model == app::startCenters(session.stage())};
  }
  return found;
}

std::optional<Stroke::LineEnd> lineEndNear(const app::Session& session, Vec at, float reach) {
  if (session.view().lab != app::LabView::curve || !session.stepper().snapshot() ||
      !session.plane().isExact()) {
    return std::nullopt;
  }
  const app::LineEnds line = app::curveLine(session.view(), session.plane(), session.stepper());
  const auto distanceTo = [&](int end) {
    return (session.stage().viewport().toScreen(line[end]) - at).length();
  };
  const int end = distanceTo(1) < distanceTo(0) ? 1 : 0;
  if (distanceTo(end) >= reach) return std::nullopt;
  return Stroke::LineEnd{line, end};
}

Stroke::Handle labHandleAt(const app::Session& session, Vec at, float reach) {
  if (session.view().lab == app::LabView::basins) {
    if (auto center =
            centerAt(session, app::startCenters(session.stage()), at, std::max(reach, 21.F)))
      return *center;
  }
  if (const auto end = lineEndNear(session, at, std::max(reach, 14.F))) return *end;
  return {};
}

}  // namespace

Tool Toolbox::tool(const app::Session& session) const {
  const bool works =
      tools[std::to_underlying(chosen)].worksOn(session) && !app::awaitsPrediction(session);
  return works ? chosen : Tool::move;
}

Label Toolbox::cluster(const app::Session& session) const {
  return static_cast<Label>(std::min(chosenCluster, session.document().options.k - 1));
}

LabelsPtr startPartition(const app::Session& session) {
  const app::Timeline& timeline = session.stepper().timeline();
  if (const auto* painted = std::get_if<LabelsPtr>(&timeline.options.start)) return *painted;
  return timeline.steps().empty() ? nullptr : timeline.steps().front().assignment.partition;
}

Stroke::Handle Stroke::handleAt(const app::Session& session, Tool tool, Vec at, float reach) {
  if (isBrush(tool) || !session.plane().isExact() || app::awaitsPrediction(session)) return {};
  const app::Viewport& viewport = session.stage().viewport();
  const auto pointWithin = [&](float pixels) {
    if (tool == Tool::center || session.document().hasFixedPoints()) return std::optional<int>();
    return session.plane().nearest(viewport.toPlane(at), pixels / viewport.pixelsPerUnit());
  };
  if (Handle handle = labHandleAt(session, at, reach); handle.index() != 0) return handle;
  if (session.plane().size() <= app::mostPointsAboveCenters) {
    if (const auto row = pointWithin(8)) return *row;
  }
  const app::SnapshotPtr& snapshot = session.stepper().snapshot();
  if (snapshot && session.stepper().settled() && app::showsCenters(snapshot->step) &&
      session.view().lab != app::LabView::ward) {
    const float centerReach = std::max(reach, app::centerRadius + 6);
    if (auto center = centerAt(session, snapshot->step.model, at, centerReach)) return *center;
    const ModelPtr trailStarts =
        session.view().trails ? app::startCenters(session.stage()) : nullptr;
    if (auto center = centerAt(session, trailStarts, at, reach + 2)) return *center;
  }
  if (const auto row = pointWithin(reach)) return *row;
  return {};
}

Stroke::Stroke(app::Session& session, Toolbox& toolbox, Vec at, float reach, bool onlyPans)
    : session_(&session),
      toolbox_(&toolbox),
      tool_(onlyPans ? Tool::move : toolbox.tool(session)),
      reach_(reach),
      onlyPans_(onlyPans),
      gesture_(++toolbox.gesture),
      random_(static_cast<Seed>(gesture_)),
      last_(at),
      grabbed_(onlyPans ? Handle() : handleAt(session, tool_, at, reach)) {
  ++toolbox.gesture;
  const app::Plane& plane = session.plane();
  const app::Viewport& viewport = session.stage().viewport();
  if (const auto* row = std::get_if<int>(&grabbed_)) {
    grabOffset_ = viewport.toScreen(plane.placeOf(*row)) - at;
  } else if (const auto* center = std::get_if<Center>(&grabbed_)) {
    grabOffset_ = viewport.toScreen(plane.project(center->model->center(center->index))) - at;
  }
  if (isBrush(tool_)) brush(at, at);
}

void Stroke::edit(app::Edit change) {
  session_->dispatch(app::EditDocument{std::move(change), gesture_});
}

/// Rounded to the grid or, as finer digits would be noise, to about a pixel.
Vector Stroke::coordinatesAt(Vec at) const {
  const app::Viewport& viewport = session_->stage().viewport();
  const app::RoundStep step = session_->view().snap
                                  ? app::gridStep(viewport)
                                  : app::RoundStep(0.5 / viewport.pixelsPerUnit());
  const app::Place place = viewport.toPlane(at);
  return session_->plane().lift({step.nearest(place.x), step.nearest(place.y)});
}

void Stroke::brush(Vec from, Vec to) {
  if (tool_ == Tool::spray) {
    Matrix rows(2, session_->document().points->dimensions());
    for (auto row : rows.rowwise()) {
      const auto across = static_cast<float>(random_.normal());
      row = coordinatesAt(to +
                          Vec{across, static_cast<float>(random_.normal())} * (brushRadius * 0.6F));
    }
    edit(app::AddPoints{rows});
    return;
  }
  if (session_->projecting()) return;
  const app::Viewport& viewport = session_->stage().viewport();
  std::vector<int> rows = session_->plane().along(viewport.toPlane(from), viewport.toPlane(to),
                                                  brushRadius / viewport.pixelsPerUnit());
  if (rows.empty()) return;
  if (tool_ == Tool::erase && session_->plane().components()) {
    // Removing points turns the principal components, which must not happen under the brush.
    doomed_.insert(doomed_.end(), rows.begin(), rows.end());
    return;
  }
  if (tool_ == Tool::erase) {
    edit(app::RemovePoints{std::move(rows)});
    return;
  }
  // Paint goes onto the start, so that is what must be on screen.
  session_->dispatch(app::Seek{0});
  if (const LabelsPtr shown = startPartition(*session_)) edit(app::SetStart{shown});
  edit(app::PaintPoints{std::move(rows), toolbox_->cluster(*session_)});
}

void Stroke::moveCenter(Center& center, Vec to) {
  // The centres of a later step become the new start, shown with the points that they attract.
  if (!std::exchange(center.isStart, true)) session_->dispatch(app::Seek{1});
  Matrix centers = center.model->centers;
  centers.row(center.index) = coordinatesAt(to);
  edit(app::SetStart{std::make_shared<const Model>(std::move(centers))});
}

void Stroke::moveLineEnd(LineEnd held, Vec to) {
  held.line[held.end] = session_->stage().viewport().toPlane(to);
  app::View view = session_->view();
  view.line = held.line;
  session_->dispatch(app::SetView{view});
}

void Stroke::moveTo(Vec at) {
  if (isStale()) return;
  const float slack = dragging_ || isBrush(tool_) ? 0 : reach_ / 2;
  if ((at - last_).length() <= slack) return;
  dragging_ = true;
  if (tool_ == Tool::paint || tool_ == Tool::erase) {
    brush(last_, at);
  } else if (const auto* row = std::get_if<int>(&grabbed_)) {
    edit(app::MovePoint{*row, coordinatesAt(at + grabOffset_)});
  } else if (auto* center = std::get_if<Center>(&grabbed_)) {
    moveCenter(*center, at + grabOffset_);
  } else if (auto* held = std::get_if<LineEnd>(&grabbed_)) {
    moveLineEnd(*held, at);
  } else if (tool_ == Tool::spray) {
    if ((at - last_).length() < brushRadius / 2) return;
    brush(at, at);
  } else {
    app::View view = session_->view();
    view.window =
        app::Viewport(session_->stage().viewport().area(), session_->window()).moved(last_, at, 1);
    session_->dispatch(app::SetView{view});
  }
  last_ = at;
}

void Stroke::hold() {
  if (sprays() && !isStale()) brush(last_, last_);
}

void Stroke::click() {
  if (tool_ == Tool::center) {
    const ModelPtr start = app::startCenters(session_->stage());
    const int k = session_->document().options.k;
    Matrix centers =
        start && start->size() == k ? start->centers : Matrix(coordinatesAt(last_).replicate(k, 1));
    centers.row(toolbox_->cluster(*session_)) = coordinatesAt(last_);
    edit(app::SetStart{std::make_shared<const Model>(std::move(centers))});
    toolbox_->chosenCluster = (toolbox_->cluster(*session_) + 1) % k;
    return;
  }
  const app::Viewport& viewport = session_->stage().viewport();
  const auto row =
      session_->plane().nearest(viewport.toPlane(last_), reach_ / viewport.pixelsPerUnit());
  if (app::awaitsPrediction(*session_)) {
    predict(row);
    return;
  }
  session_->dispatch(app::SelectPoint{row == session_->selected() ? std::nullopt : row});
  if (row) return;
  if (tool_ == Tool::place) {
    edit(app::AddPoints{coordinatesAt(last_)});
  } else if (const auto end = lineEndNear(*session_, last_, HUGE_VALF)) {
    moveLineEnd(*end, last_);
  }
}

void Stroke::predict(std::optional<int> row) {
  app::Attempt attempt = session_->attempt();
  if (session_->page()->question.ask == app::Ask::center) {
    attempt.guess = session_->stage().viewport().toPlane(last_);
  } else if (row) {
    attempt.toggle(*row);
  }
  session_->dispatch(app::SetAttempt{attempt});
}

void Stroke::release() {
  if (isStale()) return;
  if (!doomed_.empty()) edit(app::RemovePoints{std::move(doomed_)});
  if (!dragging_ && !onlyPans_ && !isBrush(tool_)) click();
}

void Stroke::abandon() { session_->dispatch(app::AbandonGesture{gesture_}); }

}  // namespace clusterlab::ui
