#pragma once

#include <optional>

#include "core/lab/dendrogram.hpp"

namespace clusterlab {

/// Two-stage clustering at one k.
struct ElbowPoint {
  int k = 0;
  /// The sum of squares of Ward's cut, and after K-Means has gone on from it.
  double cutObjective = 0;
  double objective = 0;
  /// Of K-Means' result. Missing where it is undefined, or past its limit.
  std::optional<double> silhouette{};
};

/// Gives `curve` an entry for each k from 1 to `most`, or to the number of distinct points. The
/// silhouettes take longer, and are filled in afterwards. `tree` is that of `points`.
Task<Expected<Done>> traceElbow(PointsPtr points, WardTreePtr tree, int most,
                                std::vector<ElbowPoint>& curve);

}  // namespace clusterlab
