#pragma once

#include "app/lab/lab.hpp"
#include "app/plot/scatter.hpp"

namespace clusterlab::app {

/// The document's plot, with what the open view adds to it.
Drawing drawLabScatter(Scatter scatter, const Lab& lab);
/// `scatter.stage` is that of the comparison.
Drawing drawPinnedScatter(Scatter scatter, const Comparison& comparison);

}  // namespace clusterlab::app
