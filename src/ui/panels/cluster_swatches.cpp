#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

void clusterSwatches(Context& context, Rect strip) {
  Column column{strip.x + 28, strip.y + 5, strip.width - 56};
  constexpr float size = 34;
  Frame& frame = context.frame;
  Toolbox& toolbox = context.state.toolbox;
  const int k = context.document().options.k;
  const int perRow = std::clamp(static_cast<int>(column.width / (size + 4)), 1, k);
  const int rows = (k + perRow - 1) / perRow;
  const Rect all = column.take(rows * (size + 4), 2);
  const float left = all.center().x - perRow * (size + 4) / 2;
  for (int id = 0; id < k; ++id) {
    const auto [row, place] = std::div(id, perRow);
    const Rect area{left + place * (size + 4), all.y + row * (size + 4), size, size};
    const Button spec{.id = "swatch." + std::to_string(id),
                      .label = context.text("tool.cluster", {{"cluster", ClusterName{id}}}),
                      .iconOnly = true,
                      .pressed = id == toolbox.cluster(context.session)};
    const Color own = app::clusterColor(id);
    const bool chosen = spec.pressed == true;
    const Color idle = frame.hovered(spec.id) ? color::hover : color::paper;
    frame.painter.draw(app::Panel{area, chosen ? own : idle, own, cornerRadius}, 2);
    const Vec middle = area.center();
    frame.painter.draw(
        app::Mark{middle + Vec{0, 8}, app::clusterShape(id), 3.5, chosen ? color::paper : own});
    frame.painter.draw(app::Text{middle - Vec{0, 5}, clusterLetter(id),
                                 chosen ? color::paper : color::ink, Align::center,
                                 Font::bodyBold});
    if (hotspot(frame, area, spec)) toolbox.chosenCluster = id;
  }
}

}  // namespace clusterlab::ui
