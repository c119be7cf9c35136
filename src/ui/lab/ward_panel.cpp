#include "ui/k_chart_panel.hpp"
#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {
namespace {

Message mergeInWords(const app::WardCut& cut) {
  if (cut.merged == 0) return {"ward.beginning", {{"count", cut.clusters()}}};
  const WardTree& tree = cut.colored->tree;
  const Merge& merge = tree.merges[cut.merged - 1];
  const bool twoPoints = merge.b < tree.pointCount;
  return {twoPoints ? "ward.merge-points" : "ward.merge",
          {{"first", twoPoints ? Argument{"", PointName{merge.a}}.value : cut.parts[0].size},
           {"second", twoPoints ? Argument{"", PointName{merge.b}}.value : cut.parts[1].size},
           {"increase", Number{merge.increase}},
           {"objective", Number{cut.objective}}}};
}

void secondStageButtons(Context& context, Column& column, const app::WardCut& cut) {
  const int suggested = cut.colored->suggested;
  const Button suggest{"ward.suggest", context.text("ward.suggest", {{"k", suggested}})};
  if (button(context.frame, column.take(), suggest)) context.setView(&app::View::cut, suggested);
  Button next = context.labelled("ward.second-stage");
  next.enabled = cut.clusters() <= limits::clusters;
  if (button(context.frame, column.take(), next)) {
    Options options = context.document().options;
    options.k = cut.clusters();
    options.start = startRuleNamed("ward");
    context.dispatch(app::OpenLab{});
    context.loadRun(options, app::lastStep);
  }
  column.y += gap;
}

void elbowCharts(Context& context, Column& column, const app::WardCut& cut) {
  app::KChart elbow{.preferred = cut.colored->suggested, .current = cut.clusters()};
  app::KChart silhouette{.current = cut.clusters()};
  std::optional<double> highest;
  for (const ElbowPoint& point : context.session.lab().ward().elbow()) {
    elbow.values.emplace_back(point.objective);
    silhouette.values.push_back(point.silhouette);
    if (point.silhouette <= highest) continue;
    highest = point.silhouette;
    silhouette.preferred = point.k;
  }
  for (const auto& [key, chart] :
       {std::pair{"ward.elbow", elbow}, std::pair{"ward.silhouette", silhouette}}) {
    if (const auto k = kChartPanel(context, column.take(138, 10), key, context.text(key), chart)) {
      context.setView(&app::View::cut, *k);
    }
  }
}

}  // namespace

void wardPanel(Context& context, Flow& controls, Column& column) {
  controls.text(context.text("ward.heading"), {Font::bodyBold});
  const app::WardStudy& study = context.session.lab().ward();
  if (showProblem(context, column, study.problem())) return;
  const auto cut = study.cut();
  if (!context.compact)
    paragraph(context.frame, column, context.rich({"ward.about"}), {Font::body, color::muted});
  {
    const float top = column.y;
    const auto status =
        context.frame.open({"sentence", "status", "", {column.x, top, column.width, 0}});
    paragraph(context.frame, column,
              context.rich(cut ? mergeInWords(*cut) : Message{"step.computing"}));
    column.y = std::max(column.y, top + 3 * lineHeightOf(Font::body) + gap) + gap;
    context.frame.setOpenHeight(column.y - top);
  }
  if (!cut) return;
  secondStageButtons(context, column, *cut);
  elbowCharts(context, column, *cut);
}

}  // namespace clusterlab::ui
