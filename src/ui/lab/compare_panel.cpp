#include "app/lab/lab_plot.hpp"
#include "app/plot/objective_chart.hpp"
#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {
namespace {

/// Also the legend of the chart that the two runs share. Returns its words.
std::string runCaption(Context& context, Rect plot, const app::Stepper& stepper, bool pinned) {
  Painter& painter = context.frame.painter;
  const Options& options = stepper.timeline().options;
  const app::SnapshotPtr& snapshot = stepper.snapshot();
  std::string words = context.text(pinned ? "compare.pinned" : "compare.own",
                                   {{"method", context.methodName(*options.method)}});
  if (snapshot && snapshot->index > 0)
    words += " · " + context.numbers().rounded({snapshot->step.objective()});
  const bool narrow = plot.width < 300;
  const std::string shown = painter.fitted(
      narrow ? context.text(pinned ? "compare.pinned-short" : "compare.own-short") : words,
      Font::smallBold, plot.width - (narrow ? 86 : 110));
  const Color own = pinned ? app::pinnedColor : color::accent;
  const Rect area{plot.x + (narrow ? 8 : 36), plot.bottom() - 46,
                  painter.widthOf(shown, Font::smallBold) + 32, 24};
  painter.draw(app::Panel{area, color::paper.faded(0.92), own, 12});
  painter.draw(
      app::Mark{{area.x + 12, area.center().y}, static_cast<app::Shape>(pinned ? 2 : 0), 4, own});
  painter.draw(app::Text{{area.x + 22, area.center().y}, shown, own, Align::left, Font::smallBold});
  return words;
}

Message differenceInWords(const Context& context) {
  const app::Document& document = context.document();
  const app::Comparison& comparison = context.session.lab().comparison();
  if (!comparison.active()) return {"compare.nothing"};
  if (document.pinned == document.options) return {"compare.same"};
  if (const Error* problem = comparison.stage().stepper().timeline().problem())
    return problem->message;
  const app::Difference* difference = comparison.difference();
  if (difference == nullptr || !difference->adjustedRand) return {"compare.waiting"};
  if (difference->disagreeing == 0) return {"compare.agree"};
  return {"compare.disagree",
          {{"count", difference->disagreeing},
           {"index", context.numbers().fixed(*difference->adjustedRand, 3)}}};
}

}  // namespace

void pinnedPlot(Context& context, Rect area, Rect ownArea) {
  const app::Session& session = context.session;
  const app::Comparison& comparison = session.lab().comparison();
  if (!comparison.active()) return;
  context.chart({"pinned", context.text("compare.plot"),
                 app::drawPinnedScatter(
                     {session.document(), session.plane(), comparison.stage(), session.view(),
                      context.catalog(), context.highlighted, session.selected()},
                     comparison)});
  const std::string pinned = runCaption(context, area, comparison.stage().stepper(), true);
  const std::string own = runCaption(context, ownArea, session.stepper(), false);
  context.frame.add({.role = "text", .area = {area.x, area.y, 1, 1}, .value = pinned + ". " + own});
}

void comparePanel(Context& context, Flow& controls, Column& column) {
  const app::Document& document = context.document();
  Button pin = context.labelled("compare.pin", icon::pin);
  pin.enabled = document.pinned != document.options;
  if (controls.button(pin))
    context.changeDocument([](app::Document& next) { next.pinned = next.options; });
  Button swap = context.labelled("compare.swap", icon::swap);
  swap.enabled = pin.enabled && document.pinned;
  if (controls.button(swap)) {
    context.changeDocument([](app::Document& next) {
      if (next.pinned) std::swap(*next.pinned, next.options);
    });
  }
  paragraph(context.frame, column, context.rich(differenceInWords(context)));
}

}  // namespace clusterlab::ui
