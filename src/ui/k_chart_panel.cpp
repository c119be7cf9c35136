#include "ui/k_chart_panel.hpp"

namespace clusterlab::ui {

std::optional<int> kChartPanel(Context& context, Rect area, const std::string& id,
                               const std::string& title, const app::KChart& chart) {
  Frame& frame = context.frame;
  const auto group = frame.open({id, "group", title, area});
  label(frame, area.cutTop(18), title, {Font::smallBold});
  context.chart({id + ".chart", title, chart.draw(area, context.numbers())});
  std::optional<int> clicked;
  for (int k = chart.firstK; const auto& value : chart.values) {
    const std::string own = id + "." + std::to_string(k);
    const std::string shown =
        value ? context.numbers().rounded({*value}) : context.text("chart.undefined");
    const std::string name = context.text(k == chart.preferred ? "chart.preferred" : "chart.value",
                                          {{"k", k}, {"value", shown}});
    const Rect column = chart.columnOf(area, k);
    if (frame.hovered(own)) frame.painter.draw(app::Panel{column, {}, color::accent, 5});
    if (hotspot(frame, column, {.id = own, .label = name, .iconOnly = true})) clicked = k;
    ++k;
  }
  return clicked;
}

}  // namespace clusterlab::ui
