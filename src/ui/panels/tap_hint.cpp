#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

void tapHint(Context& context, Rect plot) {
  if (context.state.presentation.told("dormant").empty()) return;
  Frame& frame = context.frame;
  const std::string text = context.text("embed.tap");
  const float width = frame.painter.widthOf(text, Font::smallBold) + 24;
  const Rect pill{plot.center().x - width / 2, plot.bottom() - 52, width, 26};
  frame.painter.draw(app::Panel{pill, color::ink.faded(0.85), {}, 13});
  frame.painter.draw(app::Text{pill.center(), text, color::paper, Align::center, Font::smallBold});
  frame.add({"embed.tap", "text", "", pill, text, {{"data-passes", ""}}});
}

}  // namespace clusterlab::ui
