#include "app/explain/narration.hpp"
#include "app/plot/objective_chart.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

void splitBar(Painter& painter, Rect bar, const Step& step) {
  const double scale = step.objective() > 0 ? bar.width / step.objective() : 0;
  for (int index = 0; index < step.model->size(); ++index) {
    const Rect part = bar.cutLeft(static_cast<float>(step.costs[index] * scale));
    if (part.width < 1) continue;
    painter.draw(app::Panel{{part.x, part.y, std::max(part.width - 1, 1.F), part.height},
                            app::clusterColor(step.model->ids[index])});
  }
}

std::string clusterInWords(const Context& context, const app::Snapshot& snapshot, int index) {
  const Model& model = *snapshot.step.model;
  std::string center;
  for (int column = 0; column < std::min<int>(model.centers.cols(), 4); ++column) {
    center.append(column > 0 ? "; " : "")
        .append(context.numbers().rounded({model.centers(index, column)}));
  }
  return context.text("objective.cluster", {{"cluster", ClusterName{model.ids[index]}},
                                            {"cost", Number{snapshot.step.costs[index]}},
                                            {"count", snapshot.sizes[model.ids[index]]},
                                            {"center", center}});
}

void splitLegend(Context& context, Column& column, const app::Snapshot& snapshot) {
  constexpr float rowHeight = 18;
  Frame& frame = context.frame;
  const Step& step = snapshot.step;
  const auto list = frame.open({"split",
                                "list",
                                context.text("objective.split"),
                                {column.x, column.y, column.width, rowHeight}});
  std::vector<std::string> texts;
  float width = 0;
  for (int index = 0; index < step.model->size(); ++index) {
    const double cost = step.costs[index];
    texts.push_back(
        clusterLetter(step.model->ids[index]) + " " +
        (cost >= 1000 ? context.numbers().fixed(cost, 0) : context.numbers().rounded({cost})));
    width = std::max(width, frame.painter.widthOf(texts.back(), Font::small) + 20);
  }
  const int perRow = std::max(1, static_cast<int>(column.width / width));
  Rect row;
  for (int index = 0; index < step.model->size(); ++index) {
    if (index % perRow == 0) row = column.take(rowHeight, 0);
    const Rect item = row.cutLeft(column.width / std::min(perRow, std::max(step.model->size(), 4)));
    const Vec left{item.x, item.center().y};
    frame.painter.draw(app::clusterMark(step.model->ids[index], left + Vec{5, 0}, 4));
    frame.painter.draw(app::Text{left + Vec{14, 0}, texts[index], color::ink});
    const std::string words = clusterInWords(context, snapshot, index);
    frame.add({.role = "listitem", .area = item, .value = words, .attributes = {{"title", words}}});
  }
}

}  // namespace

void objectivePanel(Context& context, Column& column) {
  Frame& frame = context.frame;
  const app::Stepper& stepper = context.session.stepper();
  const app::SnapshotPtr& snapshot = stepper.snapshot();
  if (!snapshot) return;
  const Step& step = snapshot->step;
  const bool known = step.phase != Phase::start;
  const std::string name = context.text(app::methodKey(
      context.catalog(), *snapshot->method, app::isSoft(*snapshot->method, step), "objective"));
  const std::string value = known ? context.numbers().rounded({step.objective()}) : "–";

  Rect title = column.take(20, 0);
  const Rect valueArea = title.cutRight(frame.painter.widthOf(value, Font::bodyBold) + 1, gap);
  heading(frame, title, name);
  label(frame, valueArea, value, {Font::bodyBold, color::accentDark}, Align::right);
  const app::Lab& lab = context.session.lab();
  app::ObjectiveChart chart{
      stepper, lab.comparison().active() ? &lab.comparison().stage().stepper() : nullptr};
  // The best is not given away before the run has ended, or the user has gone looking for it.
  const bool revealed = stepper.done() || context.session.view().lab != app::LabView::none;
  if (const auto best = revealed ? lab.best() : std::nullopt) {
    chart.best = best->objective;
    chart.bestCaption = context.text(best->proven ? "objective.proven" : "objective.found",
                                     {{"best", Number{best->objective}}});
  }
  context.chart({"curve", context.text("objective.curve", {{"name", name}}),
                 chart.draw(column.take(92), context.numbers())},
                chart.bestCaption);

  if (!known && !chart.best) {
    frame.painter.draw(app::Text{{column.x + column.width / 2, column.y - 50},
                                 context.text("objective.empty"),
                                 color::muted,
                                 Align::center});
  }

  const Rect bar = column.take(7, 4);
  if (known) {
    splitBar(frame.painter, bar, step);
    splitLegend(context, column, *snapshot);
  } else {
    column.take(18, 0);
  }
  column.y += 10;
}

}  // namespace clusterlab::ui
