#include "app/explain/formulas.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

/// One formula a line. Empty if there is nothing to show.
std::string selectedFormulas(const Context& context) {
  const auto row = context.session.selected();
  const app::SnapshotPtr& snapshot = context.session.stepper().snapshot();
  if (!row || !snapshot || *row >= snapshot->points->size()) return "";
  std::string text;
  for (const Message& line : app::formulasFor(*snapshot, *row, context.catalog())) {
    text.append(text.empty() ? "" : "\n").append(context.rich(line));
  }
  return text;
}

/// The corner of the plot in which a card hides the fewest points, and not the selected one.
Rect emptiestCorner(const app::Session& session, Rect plot, Vec size, int selected) {
  constexpr int mostSamples = 500;
  const app::Plane& plane = session.plane();
  const auto screenOf = [&](int row) {
    return session.stage().viewport().toScreen(plane.placeOf(row));
  };
  const auto hidden = [&](const Rect& card) {
    int count = card.inset(-12, -12).contains(screenOf(selected)) ? mostSamples + 1 : 0;
    for (int row = 0; row < plane.size(); row += plane.size() / mostSamples + 1) {
      count += int{card.inset(-8, -8).contains(screenOf(row))};
    }
    return count;
  };
  // Clear of the axes' labels, the hint and the zoom buttons.
  const float left = plot.x + 44;
  const float right = plot.right() - 44 - size.x;
  const float top = plot.y + 34;
  const float bottom = plot.bottom() - 26 - size.y;
  return std::ranges::min({Rect{left, bottom, size.x, size.y}, Rect{left, top, size.x, size.y},
                           Rect{right, bottom, size.x, size.y}, Rect{right, top, size.x, size.y}},
                          {}, hidden);
}

}  // namespace

void formulaPanel(Context& context, Column& column) {
  const std::string formulas = selectedFormulas(context);
  const auto row = context.session.selected();
  if (formulas.empty() || !row) return;
  Rect title = column.take(26, 0);
  const Rect closeArea = title.cutRight(26);
  heading(context.frame, title, context.text("formula.heading", {{"point", PointName{*row}}}));
  Button close = context.iconButton("formula.close", icon::close);
  close.look = Look::quiet;
  if (button(context.frame, closeArea, close)) context.dispatch(app::SelectPoint{});
  paragraph(context.frame, column, formulas);
}

void formulaCard(Context& context, Rect plot) {
  const std::string formulas = selectedFormulas(context);
  const auto row = context.session.selected();
  if (formulas.empty() || !row) return;
  const float widest = std::min(plot.width - 110, 440.F);
  const TextLayout layout = layOutText(context.frame.painter, formulas, widest, {});
  const Vec size{std::max(layout.width, 180.F) + 26, layout.height + 44};
  const Rect card = emptiestCorner(context.session, plot, size, *row);
  context.frame.painter.draw(
      app::Panel{card, color::paper.faded(0.94), color::border, cornerRadius});
  // Points under the card stay within reach of the pointer.
  const auto group = context.frame.open({"formulas", "none", "", card, "", {{"data-passes", ""}}});
  Column column{card.x + 12, card.y + 8, card.width - 24};
  formulaPanel(context, column);
}

}  // namespace clusterlab::ui
