#include "app/lab/dendrogram_chart.hpp"
#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {

void dendrogramPanel(Context& context, Rect area) {
  constexpr double stops = 1000;
  const auto cut = context.session.lab().ward().cut();
  if (!cut) return;
  const app::DendrogramChart chart(area, *cut);
  context.chart({"dendrogram", context.text("ward.dendrogram"),
                 chart.draw(context.catalog(), context.document().pointNames())});

  const Slider spec{.id = "ward.cut",
                    .name = context.text("ward.cut"),
                    .value = std::round(chart.cutShare() * stops),
                    .most = stops,
                    .valueText = context.text("ward.clusters", {{"count", cut->clusters()}}),
                    .painted = false};
  const auto moved = slider(
      context.frame, {chart.tree().x - 10, area.y, chart.tree().width + 20, area.height}, spec);
  if (!moved) return;
  // One press of an arrow key would not reach the next merge.
  if (context.frame.focusedByKeyboard(spec.id) && std::abs(*moved - spec.value) == 1) {
    context.dispatch(app::StepBy{*moved > spec.value ? 1 : -1});
  } else {
    context.dispatch(app::Seek{chart.mergesBelow(*moved / stops)});
  }
}

}  // namespace clusterlab::ui
