#pragma once

// Each is in the file of its name. `controls` is the first row of the lab's panel.

#include "ui/flow.hpp"

namespace clusterlab::ui {

/// The buttons that open the lab's views.
void explorePanel(Context& context, Column& column);
/// The open view's controls and findings.
void labPanel(Context& context, Column& column);
/// Below the plot on a wide screen.
float labPanelHeight(app::LabView view);

void censusPanel(Context& context, Flow& controls, Column& column);
void rulesPanel(Context& context, Flow& controls, Column& column);
void partitionsPanel(Context& context, Flow& controls, Column& column);
void basinsPanel(Context& context, Flow& controls, Column& column);
void orderPanel(Context& context, Flow& controls, Column& column);
void comparePanel(Context& context, Flow& controls, Column& column);
void pinnedPlot(Context& context, Rect area, Rect ownArea);
void wardPanel(Context& context, Flow& controls, Column& column);
void curvePanel(Context& context, Flow& controls, Column& column);
void validityPanel(Context& context, Flow& controls, Column& column);
void shapesDialog(Context& context, Column& column);
void dendrogramPanel(Context& context, Rect area);

/// How the run's end compares with the best. Nothing before the end.
void verdictPanel(Context& context, Column& column);

/// Says what is wrong, if anything is.
inline bool showProblem(Context& context, Column& column, const std::optional<Error>& problem) {
  if (problem) note(context.frame, column, context.rich(problem->message));
  return problem.has_value();
}

}  // namespace clusterlab::ui
