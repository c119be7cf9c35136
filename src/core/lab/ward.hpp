#pragma once

#include "core/job.hpp"
#include "core/points.hpp"
#include "core/text/message.hpp"

namespace clusterlab {

namespace limits {
/// With many columns the spatial index stops helping, and the time grows with n².
constexpr int wardPoints(int dimensions) { return dimensions <= 4 ? 100'000 : 25'000; }
}  // namespace limits

/// As in SciPy, nodes 0 to n − 1 are the points, merge i makes node n + i, and a < b.
struct Merge {
  int a = 0;
  int b = 0;
  /// The rise in the sum of squares.
  double increase = 0;
  int size = 0;
  bool operator==(const Merge&) const = default;
};

struct WardTree {
  int pointCount = 0;
  /// How many of the n − 1 merges have been found. They are not found in their order.
  int found = 0;
  /// By rising increase. Empty until the tree is complete.
  std::vector<Merge> merges;
};

/// Ward 1963, by chains of nearest neighbours (Murtagh 1983), in memory linear in n.
Task<Expected<Done>> buildWardTree(PointsPtr points, WardTree& tree);

}  // namespace clusterlab
