#pragma once

#include "core/job.hpp"
#include "core/picture/picture.hpp"
#include "core/points.hpp"

namespace clusterlab::pictures {

/// The indices of the pixels that are at least half opaque.
std::vector<int> visiblePixels(const Picture& picture);

/// L*, a* and b* of each visible pixel.
Task<Matrix> colorPoints(const Picture& picture);

}  // namespace clusterlab::pictures
