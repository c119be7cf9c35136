#include "core/input/fields.hpp"
#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {
namespace {

constexpr float chipSize = 26;
constexpr float chipPitch = chipSize + 3;
constexpr float seriesNameWidth = 44;

void orderControls(Context& context, Flow& controls) {
  const app::View& view = context.session.view();
  const std::vector<std::string> rules = context.texts("start.", app::orderRuleNames);
  if (const auto chosen = controls.select("order.rule", rules, view.orderRule)) {
    context.setView(&app::View::orderRule, *chosen);
  }
  const std::string name = context.text("order.rotations");
  const auto typed = textField(context.frame, controls.take(150),
                               {"order.rotations", name, std::to_string(view.rotations), name});
  if (const auto count = context.readWholeNumber(typed, name, 1, app::mostRotations)) {
    context.setView(&app::View::rotations, static_cast<int>(*count));
  }
  if (context.session.source().id != "survey" &&
      controls.button(context.labelled("order.survey"))) {
    context.dispatch(app::LoadSource{{"survey"}});
  }
}

void resultChip(Context& context, Rect area, const RowOrderExperiment::Series& series, int rotation,
                int rank) {
  const std::string id = "order." + std::to_string(series.k) + "." + std::to_string(rotation);
  const ModelPtr& start = series.starts[rotation];
  const auto* own = std::get_if<ModelPtr>(&context.document().options.start);
  const bool current = own != nullptr && *own == start;
  const bool marked = current || context.frame.hovered(id);
  Painter& painter = context.frame.painter;
  painter.draw(app::Panel{area, app::rankColor(rank), marked ? color::accent : color::border, 5},
               current ? 2.5F : 1);
  painter.draw(app::Text{area.center(), rank == noMinimum ? "–" : std::to_string(rank + 1),
                         color::ink, Align::center, Font::smallBold});
  const double objective =
      rank == noMinimum ? 0 : series.minima[series.results[rotation]].objective();
  const std::string name = context.text(rank == noMinimum ? "order.chip-unconverged" : "order.chip",
                                        {{"k", series.k},
                                         {"rotation", rotation},
                                         {"rank", rank + 1},
                                         {"objective", Number{objective, 1}}});
  if (!hotspot(context.frame, area,
               {.id = id, .label = name, .iconOnly = true, .pressed = current}))
    return;
  Options options = context.document().options;
  options.k = start->size();
  options.start = start;
  context.loadRun(options, app::lastStep);
}

void seriesRow(Context& context, Rect row, const RowOrderExperiment::Series& series, Rows shown) {
  const auto group = context.frame.open(
      {"order." + std::to_string(series.k), "group", "k = " + std::to_string(series.k), row});
  label(context.frame, row.cutLeft(seriesNameWidth), "k = " + std::to_string(series.k));
  label(context.frame, row.cutLeft(context.compact ? 28 : 104, gap),
        context.text(context.compact ? "order.results-short" : "order.results",
                     {{"count", series.minima.size()}}),
        {Font::bodyBold});
  const std::vector<int> ranked = series.minima.bestFirst();
  for (int rotation = shown.begin; rotation < std::min<int>(shown.end(), series.results.size());
       ++rotation) {
    const int minimum = series.results[rotation];
    const auto rank = static_cast<int>(std::ranges::find(ranked, minimum) - ranked.begin());
    resultChip(context, row.cutLeft(chipSize, chipPitch - chipSize), series, rotation,
               minimum == noMinimum ? noMinimum : rank);
  }
}

}  // namespace

void orderPanel(Context& context, Flow& controls, Column& column) {
  orderControls(context, controls);
  const auto& study = context.session.lab().rowOrder();
  if (showProblem(context, column, study.problem())) return;

  Rect head = column.take(24, 0);
  const Rect caption = head.cutLeft(seriesNameWidth + (context.compact ? 28 : 104), gap);
  label(context.frame, caption, context.text("order.rotations"), {Font::small, color::muted});
  const int total = context.session.view().rotations + 1;
  const bool paged = total * chipPitch > head.width;
  const Rect later = paged ? head.cutRight(24) : Rect();
  const Rect earlier = paged ? head.cutRight(24) : Rect();
  const int room = std::max(1, static_cast<int>(head.width / chipPitch));
  int& first = context.state.firstCard;
  if (first >= total) first = 0;
  const Rows shown{first, std::min(room, total - first)};
  for (int rotation = shown.begin; rotation < shown.end(); ++rotation) {
    context.frame.painter.draw(app::Text{head.cutLeft(chipSize, chipPitch - chipSize).center(),
                                         std::to_string(rotation), color::muted, Align::center});
  }
  if (paged &&
      button(context.frame, earlier, context.iconButton("gallery.back", icon::back, first > 0))) {
    first = std::max(first - room, 0);
  }
  if (paged && button(context.frame, later,
                      context.iconButton("order.later", icon::forward, shown.end() < total))) {
    first = shown.end();
  }
  for (const auto& series : study.findings().series)
    seriesRow(context, column.take(chipSize, 2), series, shown);
  if (study.findings().series.size() <= 3) {
    column.y += 3;
    paragraph(context.frame, column, context.text("order.about"), {Font::small, color::muted});
  }
}

}  // namespace clusterlab::ui
