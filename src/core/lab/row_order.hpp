#pragma once

#include "core/lab/minima.hpp"

namespace clusterlab {

/// The points after the first row has been moved to the end `rotation` times.
Task<PointsPtr> rotateRows(PointsPtr points, int rotation);

/// How the result depends on the order of the rows.
struct RowOrderExperiment {
  struct Series {
    int k = 0;
    /// For each rotation from 0 on: an index into `minima`, or `noMinimum`. To replay one, run the
    /// same options on `rotateRows`.
    std::vector<int> results{};
    /// For each rotation, the centres that its run started from.
    std::vector<ModelPtr> starts{};
    /// Compared in the original order of the rows.
    Minima minima{};
  };

  std::vector<Series> series;
  int planned = 0;
  int finished = 0;
};

/// Runs the original order and `rotations` more for each of `clusterCounts`. `options.start` must
/// be a rule; `options.k` is not used.
Task<Expected<Done>> varyRowOrder(PointsPtr points, Options options, std::vector<int> clusterCounts,
                                  int rotations, RowOrderExperiment& experiment);

}  // namespace clusterlab
