#pragma once

#include "app/plot/drawing.hpp"
#include "app/stepper.hpp"
#include "core/text/number_format.hpp"

namespace clusterlab::app {

/// The objective up to the step shown. The axes are those of the whole run, so they hold still.
Drawing drawObjectiveChart(Rect area, const Stepper& stepper, const NumberFormat& numbers);

}  // namespace clusterlab::app
