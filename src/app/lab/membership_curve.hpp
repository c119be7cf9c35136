#pragma once

// The memberships that a point would have along a line across the plot.

#include "app/plot/scatter.hpp"

namespace clusterlab::app {

/// The view's line or, until that is dragged, one through the two end centres farthest apart.
LineEnds curveLine(const View& view, const Plane& plane, const Stepper& stepper);

void drawCurveLine(Drawing& drawing, const Scatter& scatter);
/// `snapshot` shows centres, and the plane is exact.
Drawing drawMembershipCurve(Rect area, const Snapshot& snapshot, const Plane& plane,
                            const LineEnds& line, const NumberFormat& numbers);

}  // namespace clusterlab::app
