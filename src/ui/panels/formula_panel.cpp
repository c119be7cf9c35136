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
  for (const Message& line : app::formulasFor(*snapshot, *row, context.numbers())) {
    text.append(text.empty() ? "" : "\n").append(context.rich(line));
  }
  return text;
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
  Rect card{plot.x + 44, plot.bottom() - 26 - size.y, size.x, size.y};
  const Vec point =
      context.session.stage().viewport().toScreen(context.session.plane().placeOf(*row));
  if (card.inset(-24, -24).contains(point)) card.y = plot.y + 34;
  context.frame.painter.draw(
      app::Panel{card, color::paper.faded(0.94), color::border, cornerRadius});
  // Points under the card stay within reach of the pointer.
  const auto group = context.frame.open({"formulas", "none", "", card, "", {{"data-passes", ""}}});
  Column column{card.x + 12, card.y + 8, card.width - 24};
  formulaPanel(context, column);
}

}  // namespace clusterlab::ui
