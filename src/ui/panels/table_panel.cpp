#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

constexpr float tableRowHeight = 24;
constexpr int fewestRows = 4;

struct TableColumns {
  float name = 0;
  float cell = 0;
  float remark = 0;
  float total = 0;
};

TableColumns measure(const Context& context, const std::vector<app::PointRow>& rows,
                     float available) {
  const Painter& painter = context.frame.painter;
  TableColumns columns{painter.widthOf(context.text("table.point"), Font::smallBold) + 8, 40, 42};
  for (const app::PointRow& row : rows) {
    const std::string name = pointName(row.row, context.document().pointNames());
    columns.name = std::max(columns.name, std::min(painter.widthOf(name, Font::small) + 10, 110.F));
    for (const std::string& cell : row.cells) {
      columns.cell = std::max(columns.cell, painter.widthOf(cell, Font::smallBold) + 10);
    }
  }
  const auto count = static_cast<float>(rows.front().cells.size());
  const float room = std::floor((available - columns.name - columns.remark) / count);
  columns.cell = std::max(columns.cell, std::min(room, 90.F));
  columns.total = columns.name + count * columns.cell + columns.remark;
  return columns;
}

void headerRow(Context& context, Rect area, const TableColumns& columns, const Model& model,
               app::Quantity quantity) {
  Frame& frame = context.frame;
  frame.painter.draw(app::Panel{Rect(area).cutBottom(1), color::border});
  const auto row = frame.open({"table.header", "row", "", area});
  const TextStyle style{Font::smallBold};
  label(frame, area.cutLeft(columns.name).inset(4, 0), context.text("table.point"), style,
        Align::left, "columnheader");
  for (const Label id : model.ids) {
    const Rect cell = area.cutLeft(columns.cell).inset(5, 0);
    const float letter = frame.painter.widthOf(clusterLetter(id), Font::smallBold);
    frame.painter.draw(app::clusterMark(id, {cell.right() - letter - 9, cell.center().y}, 4));
    label(frame, cell, clusterLetter(id), style, Align::right, "columnheader");
  }
  if (quantity == app::Quantity::memberships) {
    label(frame, area, context.text("table.sum"), style, Align::right, "columnheader");
  } else {
    frame.add({.role = "columnheader", .area = area, .value = context.text("table.change")});
  }
}

void pointRow(Context& context, Rect area, const TableColumns& columns, const Model& model,
              const app::PointRow& line) {
  Frame& frame = context.frame;
  const std::string id = "row." + std::to_string(line.row);
  const std::string buttonId = id + ".select";
  const bool selected = context.session.selected() == line.row;
  if (frame.hovered(id) || frame.hovered(buttonId) || frame.focusedByKeyboard(buttonId)) {
    context.state.hoveredTableRow = line.row;
  }
  if (selected || context.highlighted == line.row) {
    frame.painter.draw(app::Panel{area, color::accentPale, selected ? color::accent : Color{}, 4});
  }
  const auto row = frame.open({id, "row", "", area, "", {{"data-clickable", ""}}});
  bool clicked = frame.received(id, ControlEvent::Kind::activate).has_value();
  {
    const Rect cell = area.cutLeft(columns.name);
    const std::string name = pointName(line.row, context.document().pointNames());
    frame.painter.draw(app::Text{{cell.x + 4, cell.center().y},
                                 frame.painter.fitted(name, Font::small, cell.width - 6),
                                 color::ink});
    const auto header = frame.open({.role = "rowheader", .area = cell});
    clicked |= hotspot(frame, cell, {.id = buttonId, .label = name, .pressed = selected});
  }
  for (int index = 0; index < model.size(); ++index) {
    const Rect cell = area.cutLeft(columns.cell);
    const bool own = index == line.own;
    if (own)
      frame.painter.draw(
          app::Panel{cell.inset(0, 1), app::clusterColor(model.ids[index]).faded(0.14)});
    label(frame, cell.inset(5, 0), line.cells[index],
          own ? TextStyle{Font::smallBold} : TextStyle{Font::small, color::muted}, Align::right,
          "cell");
    if (own)
      frame.nodes.back().attributes.emplace_back("aria-description", context.text("table.own"));
  }
  label(frame, area.inset(2, 0), line.remark, {Font::small}, Align::right, "cell");
  if (clicked)
    context.dispatch(app::SelectPoint{selected ? std::nullopt : std::optional(line.row)});
}

app::Quantity tableTitle(Context& context, Column& column, const app::Snapshot& snapshot) {
  Rect row = column.take(26, 2);
  app::Quantity& chosen = context.state.fuzzyQuantity;
  if (!snapshot.method->fuzzy) {
    heading(context.frame, row, context.text("table.distances"));
    return app::Quantity::distances;
  }
  for (const auto& [quantity, key] :
       {std::pair{app::Quantity::memberships, "table.memberships"},
        std::pair{app::Quantity::distances, "table.distances-short"}}) {
    Button spec = context.labelled(key);
    spec.look = Look::quiet;
    spec.pressed = chosen == quantity;
    if (button(context.frame, row.cutLeft(widthOf(context.frame.painter, spec), 2), spec)) {
      chosen = quantity;
    }
  }
  return chosen;
}

/// Turns to the point that the plot has just singled out.
Rows visibleRows(Context& context, int size, int room) {
  State& state = context.state;
  const int count = std::min(size, room);
  const auto followed = context.highlighted ? context.highlighted : context.session.selected();
  if (std::exchange(state.followedRow, followed) != followed && followed &&
      (*followed < state.firstTableRow || *followed >= state.firstTableRow + count)) {
    state.firstTableRow = *followed - count / 2;
  }
  state.firstTableRow = std::clamp(state.firstTableRow, 0, size - count);
  return {state.firstTableRow, count};
}

void pager(Context& context, Rect area, Rows rows, int size) {
  const Rect later = area.cutRight(30);
  const Rect earlier = area.cutRight(30, gap);
  label(context.frame, area,
        context.text("table.rows",
                     {{"first", rows.begin + 1}, {"last", rows.end()}, {"total", size}}),
        {Font::small, color::muted}, Align::right);
  const auto pressed = [&](Rect place, const char* key, Icon icon, bool enabled) {
    Button spec = context.iconButton(key, icon, enabled);
    spec.look = Look::quiet;
    return button(context.frame, place, spec);
  };
  int& first = context.state.firstTableRow;
  if (pressed(earlier, "table.earlier", icon::back, rows.begin > 0)) first -= rows.count;
  if (pressed(later, "table.later", icon::forward, rows.end() < size)) first += rows.count;
}

}  // namespace

void tablePanel(Context& context, Column& column, float bottom) {
  Frame& frame = context.frame;
  const app::SnapshotPtr& snapshot = context.session.stepper().snapshot();
  if (!snapshot || snapshot->points->size() != context.document().points->size()) return;
  const app::Quantity quantity = tableTitle(context, column, *snapshot);
  const int size = snapshot->points->size();
  const int room = static_cast<int>((bottom - column.y) / tableRowHeight) - 1;
  const Rows rows =
      visibleRows(context, size, std::max(fewestRows, room >= size ? room : room - 1));
  const auto lines = app::pointRows(*snapshot, rows, quantity, context.catalog());
  const TableColumns columns = measure(context, lines, column.width);
  const Model& model = *snapshot->step.model;

  const float height = tableRowHeight * (rows.count + 1);
  const float scrollbar = columns.total > column.width ? 12 : 0;
  const Rect window = column.take(height + scrollbar, 0);
  {
    const auto scroller = frame.openScroller({"table.window", "none", "", window});
    Rect area{window.x, window.y, columns.total, height};
    const bool distances = quantity == app::Quantity::distances;
    const auto table =
        frame.open({"table", "table",
                    context.text(distances ? "table.distances" : "table.memberships"), area});
    headerRow(context, area.cutTop(tableRowHeight), columns, model, quantity);
    for (const app::PointRow& line : lines) {
      pointRow(context, area.cutTop(tableRowHeight), columns, model, line);
    }
  }
  if (rows.count < size) pager(context, column.take(tableRowHeight), rows, size);
}

}  // namespace clusterlab::ui
