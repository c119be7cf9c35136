#include "ui/text_table.hpp"

#include <numeric>

namespace clusterlab::ui {
namespace {

constexpr float textRowHeight = 22;

std::vector<float> columnWidths(const Painter& painter, const TextTable& table, float available) {
  constexpr float widest = 220;
  std::vector<float> widths(table.rows.front().size(), 44);
  for (const auto& row : table.rows) {
    const Font font = &row == &table.rows.front() ? Font::smallBold : Font::small;
    for (std::size_t index = 0; index < row.size(); ++index) {
      widths[index] = std::clamp(painter.widthOf(row[index], font) + 11, widths[index], widest);
    }
  }
  const float spare = (available - std::reduce(widths.begin(), widths.end())) / widths.size();
  for (float& width : widths) width = std::floor(width + std::clamp(spare, 0.F, 40.F));
  return widths;
}

/// A phone shows no scroll bar, so a shade says that the table goes on.
void shadeRightEdge(Painter& painter, Rect shown) {
  for (int strip = 8; strip > 0; --strip)
    painter.draw(app::Panel{shown.cutRight(1), color::ink.faded(0.003 * strip * strip)});
}

}  // namespace

void textTable(Context& context, Column& column, const TextTable& table) {
  Frame& frame = context.frame;
  context.textTables.push_back(table);
  const std::vector<float> widths = columnWidths(frame.painter, table, column.width);
  const float width = std::reduce(widths.begin(), widths.end());
  const float height = textRowHeight * table.rows.size();
  const bool overflows = width > column.width;
  const Rect window = column.take(height + (overflows ? 12 : 0));
  Node scrolling{table.id + ".window", "group", table.name, window};
  if (overflows) scrolling.attributes.emplace_back("tabindex", "0");
  const auto scroller = frame.openScroller(scrolling);
  Rect area{window.x, window.y, width, height};
  const auto scope = frame.open({table.id, "table", table.name, area});
  for (const auto& cells : table.rows) {
    const bool head = &cells == &table.rows.front();
    Rect rest = area.cutTop(textRowHeight);
    frame.painter.draw(app::Panel{Rect(rest).cutBottom(1), head ? color::border : color::hover});
    const auto row = frame.open({.role = "row", .area = rest});
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const Rect cell = rest.cutLeft(widths[index]).inset(5, 0);
      if (head && index > 0 && index <= table.clusters.size()) {
        const float x = cell.right() - frame.painter.widthOf(cells[index], Font::smallBold) - 9;
        frame.painter.draw(app::clusterMark(table.clusters[index - 1], {x, cell.center().y}, 4));
      }
      label(frame, cell, cells[index], {head ? Font::smallBold : Font::small},
            index == 0 ? Align::left : Align::right,
            head         ? "columnheader"
            : index == 0 ? "rowheader"
                         : "cell");
    }
  }
  const Rect shown{window.x + frame.scrollers[scrolling.id].offset.x, window.y, window.width,
                   height};
  if (shown.right() < area.right() - 1) shadeRightEdge(frame.painter, shown);
}

}  // namespace clusterlab::ui
