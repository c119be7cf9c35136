#pragma once

#include <vector>

#include "core/points.hpp"

namespace clusterlab {

/// Gives each row its own column so that the costs' sum is least, by the Hungarian method (Kuhn
/// 1955) in cubic time. If the columns are fewer, the rows left over get -1.
std::vector<int> cheapestPairing(const Matrix& costs);

}  // namespace clusterlab
