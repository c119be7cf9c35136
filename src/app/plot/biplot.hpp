#pragma once

#include "app/plot/scatter.hpp"

namespace clusterlab::app {

/// A column's name, or a principal component's with its share of the variance. `axis` is 0 or 1.
std::string axisName(const Scatter& scatter, int axis);

/// In the plane of the principal components: where the variables that it shows best point to.
void drawVariableArrows(Drawing& drawing, const Scatter& scatter,
                        const std::vector<Place>& centers);

}  // namespace clusterlab::app
