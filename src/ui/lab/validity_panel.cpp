#include "ui/k_chart_panel.hpp"
#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {

void validityPanel(Context& context, Flow& controls, Column& column) {
  constexpr float leastChartWidth = 172;
  const Options& options = context.document().options;
  const auto& study = context.session.lab().validity();
  controls.text(context.text("explore.validity"), {Font::bodyBold});
  if (!options.method->fuzzy) {
    note(context.frame, column, context.text("validity.crisp"));
    return;
  }
  if (showProblem(context, column, study.problem())) return;
  controls.text(context.text("validity.about", {{"count", app::validityStarts}}));

  const ValidityCurve& curve = study.findings();
  const int perRow = std::clamp(static_cast<int>(column.width / leastChartWidth), 1, 4);
  Rect row;
  for (int shown = 0; const FuzzyMeasure& measure : fuzzyMeasures()) {
    if (!measure.appliesTo(*options.method)) continue;
    app::KChart chart{.firstK = 2,
                      .preferred = preferredClusterCount(curve, measure).value_or(0),
                      .current = options.k};
    for (const ValidityEntry& entry : curve) chart.values.push_back(entry.validity.*measure.value);
    const std::string key = "measure." + std::string(measure.id);
    const std::string title =
        context.text(measure.largerIsBetter ? "validity.larger" : "validity.smaller",
                     {{"name", context.text(key)}});
    if (shown++ % perRow == 0) row = column.take(106, 2);
    const auto k =
        kChartPanel(context, row.cutLeft((column.width + 10) / perRow - 10, 10), key, title, chart);
    if (!k) continue;
    Options chosen = curve[*k - 2].options;
    chosen.parameters = options.parameters;
    context.loadRun(chosen, app::lastStep);
  }
}

}  // namespace clusterlab::ui
