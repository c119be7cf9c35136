#pragma once

#include "app/plot/scatter.hpp"
#include "app/rules/rule_base.hpp"

namespace clusterlab::app {

/// The rules' fuzzy sets along the bottom and the left of the plot, if its axes are variables.
void drawSetCurves(Drawing& drawing, const Scatter& scatter, const RuleBase& base);

}  // namespace clusterlab::app
