#pragma once

#include <optional>

#include "core/run.hpp"

namespace clusterlab {

namespace limits {
/// A proof is in reach for about 100 points. Up to here the search still gives its two bounds.
inline constexpr int optimumPoints = 2000;
}  // namespace limits

/// The least sum of squares, as far as it is known.
struct Optimum {
  /// The best so far, as a converged K-Means run. There from the first run on.
  std::optional<Result> best;
  /// No partition lies below this. It equals the best's objective once that is proven.
  double lowerBound = 0;
  bool proven = false;
  /// For how many of the points the problem is solved. The last few take most of the time.
  int solvedPoints = 0;
};

/// Repetitive branch and bound (Brusco 2006). `known` may give a good partition, with ids below k,
/// whose sum of squares then serves as an upper bound.
Task<Expected<Done>> findOptimum(PointsPtr points, int k, Optimum& optimum, LabelsPtr known = {});

}  // namespace clusterlab
