#include "app/lab/membership_curve.hpp"
#include "ui/lab/lab_panels.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

void curvePanel(Context& context, Flow& controls, Column& column) {
  const app::Session& session = context.session;
  const app::SnapshotPtr& snapshot = session.stepper().snapshot();
  const bool sliderInSight = context.shows(Part::method) && (!context.compact || session.lesson());
  if (!sliderInSight && context.document().options.method->fuzzy) {
    Rect row = controls.take(296);
    const Rect caption = row.cutLeft(116, gap);
    parameterSlider(context, caption, row, parameter::fuzzifier);
  }
  controls.text(context.text("curve.title"), {Font::bodyBold});
  if (!session.plane().isExact() || !snapshot || !app::showsCenters(snapshot->step) ||
      snapshot->points->dimensions() != context.document().points->dimensions()) {
    note(context.frame, column,
         context.text(session.plane().isExact() ? "formula.no-centers" : "curve.plane"));
    return;
  }
  if (!session.view().line) {
    controls.text(context.text("curve.about"));
  } else if (controls.button(context.labelled("curve.reset"))) {
    context.setView(&app::View::line, {});
  }
  const app::LineEnds line = app::curveLine(session.view(), session.plane(), session.stepper());
  std::string words;
  for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    const app::Place place{std::lerp(line[0].x, line[1].x, share),
                           std::lerp(line[0].y, line[1].y, share)};
    words += context.text("curve.stop", {{"share", Share{share}}});
    for (int index = 0;
         const double membership : app::probe(*snapshot, session.plane().lift(place))) {
      words += " " + clusterLetter(snapshot->step.model->ids[index++]) + " " +
               context.numbers().fixed(membership, 2);
    }
    words += ". ";
  }
  context.chart({"memberships", context.text("curve.title"),
                 app::drawMembershipCurve(column.take(136, 0), *snapshot, session.plane(), line,
                                          context.numbers())},
                words);
}

}  // namespace clusterlab::ui
