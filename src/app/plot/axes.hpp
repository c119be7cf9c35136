#pragma once

#include "app/plot/drawing.hpp"
#include "core/text/number_format.hpp"

namespace clusterlab::app {

/// The distance between grid lines, which points also snap to.
RoundStep gridStep(const Viewport& viewport);

void drawGrid(Drawing& drawing, const Viewport& viewport);
void drawAxisLabels(Drawing& drawing, const Viewport& viewport, const NumberFormat& numbers,
                    const std::string& xName, const std::string& yName);

}  // namespace clusterlab::app
