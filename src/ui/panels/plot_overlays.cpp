#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

void hint(Context& context, Column& column) {
  const ToolInfo& tool = tools[std::to_underlying(context.state.toolbox.tool(context.session))];
  std::string text = context.text("hint." + std::string(tool.id));
  const bool restricted = context.document().hasFixedPoints() || !context.session.plane().isExact();
  if (restricted && tool.tool == Tool::move) text.clear();
  // Once the user is stepping, a hint for the tools that need none would only cover points.
  const app::LabView lab = context.session.view().lab;
  const bool stepping = context.session.playhead().position > 0 || lab != app::LabView::none;
  if (stepping && (tool.tool == Tool::place || tool.tool == Tool::move)) text.clear();
  if (context.plotInput.hasCrosshair()) text = context.text("hint.keyboard");
  if (text.empty()) return;
  const TextLayout layout =
      layOutText(context.frame.painter, text, column.width - 16, {Font::small, color::muted});
  if (layout.height > lineHeightOf(Font::small) && !context.plotInput.hasCrosshair()) return;
  const Rect row = column.take(layout.height + 4);
  const Rect area = row.inset((row.width - layout.width) / 2 - 8, 0);
  context.frame.painter.draw(app::Panel{area, color::paper.faded(0.8), {}, 10});
  layout.draw(context.frame.painter, area.corner() + Vec{8, 2});
  context.frame.add({"hint", "text", "", area, text, {{"data-passes", ""}}});
}

/// On a low plot it would cover points, and an audience has no use for it.
bool hintIsWelcome(const Context& context, Rect plot) {
  if (context.plotInput.hasCrosshair()) return true;
  return plot.height >= 340 && context.shows(Part::tools) && !context.state.presentation.projector;
}

/// Returns whether its close button was pressed.
bool banner(Context& context, Column& column, const Message& message, bool closable) {
  Frame& frame = context.frame;
  const float closeWidth = closable ? controlHeight - 8 : 0;
  const float width = std::min(column.width, 520.F) - 24 - closeWidth;
  const TextLayout layout = layOutText(frame.painter, context.rich(message), width, {});
  const Rect row = column.take(layout.height + 18);
  Rect area = row.inset((row.width - layout.width - 24 - closeWidth) / 2, 0);
  frame.painter.draw(app::Panel{area, closable ? color::alert : color::note,
                                closable ? color::alertBorder : color::border, cornerRadius});
  layout.draw(frame.painter, area.corner() + Vec{12, 9});
  frame.add({closable ? "alert" : "problem",
             "alert",
             "",
             area,
             withoutEmphasis(context.rich(message)),
             {{"data-passes", ""}}});
  if (!closable) return false;
  Button close = context.iconButton("alert.close", icon::close);
  close.look = Look::quiet;
  return button(frame, area.inset(4, 4).cutRight(30).cutTop(30), close);
}

void zoomButtons(Context& context, Rect plot) {
  const app::Viewport& viewport = context.session.stage().viewport();
  const auto zoom = [&](double factor) {
    app::View view = context.session.view();
    const auto row = context.session.selected();
    const Vec aim = row ? viewport.toScreen(context.session.plane().placeOf(*row)) : plot.center();
    view.window = viewport.moved(aim, plot.center(), factor);
    context.dispatch(app::SetView{view});
  };
  Column column{plot.right() - 38, plot.bottom() - 24 - 3 * 33, 30};
  const auto pressed = [&](const char* key, Icon icon) {
    return button(context.frame, column.take(30, 3), context.iconButton(key, icon));
  };
  if (pressed("plot.zoom-in", icon::plus)) zoom(1.5);
  if (pressed("plot.zoom-out", icon::minus)) zoom(1 / 1.5);
  if (pressed("plot.fit", icon::fit)) context.dispatch(app::FitView{});
}

}  // namespace

void plotOverlays(Context& context, Rect area, float top) {
  Column column{area.x + 28, top + 6, area.width - 56};
  const bool hasPlot = context.session.view().lab != app::LabView::digits;
  if (hasPlot && hintIsWelcome(context, area)) hint(context, column);
  if (const auto& alert = context.session.alert()) {
    if (banner(context, column, *alert, true)) context.dispatch(app::SetAlert{});
  }
  if (const Error* problem = context.session.stepper().timeline().problem()) {
    banner(context, column, problem->message, false);
  }
  if (!hasPlot) return;
  zoomButtons(context, area);
  // The card would cover the fuzzy sets.
  if (!context.compact && context.session.view().lab != app::LabView::rules)
    formulaCard(context, area);
}

}  // namespace clusterlab::ui
