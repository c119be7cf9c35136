#pragma once

#include <span>
#include <vector>

#include "app/plot/geometry.hpp"

namespace clusterlab::app {

/// The corners of the part of `box` that is nearer to site `index` than to any other. Of equal
/// sites the first gets all, as in the tie rule.
std::vector<Place> voronoiCell(std::span<const Place> sites, int index, const Box& box);

}  // namespace clusterlab::app
