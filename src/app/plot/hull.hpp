#pragma once

#include <vector>

#include "app/plot/geometry.hpp"

namespace clusterlab::app {

/// The corners of the convex hull, clockwise. One or two if the places span no area.
std::vector<Place> convexHull(std::vector<Place> places);

}  // namespace clusterlab::app
