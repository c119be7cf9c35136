#pragma once

#include <array>
#include <xsimd/xsimd.hpp>

#include "core/points.hpp"

namespace clusterlab {

/// Two lanes on every platform, so that sums have the same order everywhere.
inline constexpr int laneCount = 2;
using Lanes = xsimd::make_sized_batch_t<double, laneCount>;

/// One value for each of `tileRows` rows. Several vectors at once hide the latency of each.
inline constexpr int tileVectors = tileRows / laneCount;
using Tile = std::array<Lanes, tileVectors>;

inline Lanes loadLanes(const double* first) { return Lanes::load_unaligned(first); }

}  // namespace clusterlab
