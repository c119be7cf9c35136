#pragma once

#include "core/job.hpp"
#include "core/picture/picture.hpp"
#include "core/points.hpp"

namespace clusterlab::pictures {

/// One point for each pixel at which colour or opacity changes most steeply, after Canny (1986) but
/// with one threshold. In pixels from the bottom left corner, to two decimals.
Task<Matrix> edgePoints(const Picture& picture);

}  // namespace clusterlab::pictures
