#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

void addTypedPoint(Context& context) {
  auto& typed = context.state.typedPoint;
  Vector point(context.document().points->dimensions());
  for (int axis = 0; axis < point.size(); ++axis) {
    const auto number = context.readNumber(typed[axis]);
    if (!number) return;
    point[axis] = *number;
  }
  context.edit(app::AddPoints{point});
  context.dispatch(app::RevealPoint{context.document().points->size()});
  typed = {};
  context.requests.push_back({"focus", "new.0"});
}

void newPointForm(Context& context, Column& column) {
  Frame& frame = context.frame;
  const int axes = context.document().points->dimensions();
  Rect row = column.take();
  const float width = (row.width + gap) / axes - gap;
  bool submitted = false;
  for (int axis = 0; axis < axes; ++axis) {
    const std::string id = "new." + std::to_string(axis);
    const std::string axisName = axis == 0 ? "x" : "y";
    std::string& typed = context.state.typedPoint[axis];
    typed = frame.received(id, ControlEvent::Kind::input).value_or(typed);
    textField(frame, row.cutLeft(width, gap),
              {id, context.text("coordinates.new", {{"axis", axisName}}), typed, axisName});
    submitted = submitted || frame.received(id, ControlEvent::Kind::submit);
  }
  if (button(frame, column.take(), context.labelled("coordinates.add", icon::plus)) || submitted) {
    addTypedPoint(context);
  }
}

void startClusterSelect(Context& context, Rect area, int row) {
  const LabelsPtr partition = startPartition(context.session);
  std::vector<std::string> names{context.text("coordinates.unpainted")};
  for (int id = 0; id < context.document().options.k; ++id) {
    names.push_back(context.text("coordinates.painted", {{"cluster", ClusterName{id}}}));
  }
  const auto chosen =
      select(context.frame, area, "point.cluster", context.text("coordinates.cluster"), names,
             partition ? (*partition)[row] + 1 : 0);
  if (!chosen) return;
  const app::Gesture gesture = context.state.toolbox.gesture;
  context.dispatch(app::Seek{0});
  if (partition) context.edit(app::SetStart{partition}, gesture);
  context.edit(app::PaintPoints{{row}, static_cast<Label>(*chosen - 1)}, gesture);
}

void selectedPointForm(Context& context, Column& column, int row) {
  Frame& frame = context.frame;
  const Points& points = *context.document().points;
  const std::string name = pointName(row, context.document().pointNames());
  // The row is part of the ids, so that text typed for one point is never applied to another.
  const std::string id = "point." + std::to_string(row) + ".";
  column.y += gap;
  const std::string nameLabel = context.text("coordinates.name");
  if (const auto typed =
          textField(frame, column.take(), {id + "name", nameLabel, name, nameLabel})) {
    context.edit(app::RenamePoint{row, *typed});
  }
  Rect fields = column.take();
  const float width = (fields.width + gap) / points.dimensions() - gap;
  for (int axis = 0; axis < points.dimensions(); ++axis) {
    const std::string axisName = axis == 0 ? "x" : "y";
    const auto typed = textField(
        frame, fields.cutLeft(width, gap),
        {id + axisName, context.text("coordinates.of", {{"axis", axisName}, {"point", name}}),
         context.numbers().exact(points(row, axis)), axisName});
    if (const auto number = typed ? context.readNumber(*typed) : std::nullopt) {
      Vector moved = points.row(row);
      moved[axis] = *number;
      context.edit(app::MovePoint{row, moved});
      context.dispatch(app::RevealPoint{row});
    }
  }
  startClusterSelect(context, column.take(), row);
  if (button(frame, column.take(), context.labelled("coordinates.delete", icon::erase))) {
    context.edit(app::RemovePoints{{row}});
  }
}

}  // namespace

void coordinatesPanel(Context& context, Column& column) {
  newPointForm(context, column);
  if (const auto row = context.session.selected()) {
    selectedPointForm(context, column, *row);
  } else {
    paragraph(context.frame, column, context.text("coordinates.hint"), {Font::small, color::muted});
  }
}

}  // namespace clusterlab::ui
