#pragma once

// Measures of a crisp partition in which every point has a label. Only clusters with points count.
// Larger is better, and neither is defined for one cluster or for n.

#include <optional>

#include "core/job.hpp"
#include "core/model.hpp"
#include "core/text/message.hpp"

namespace clusterlab {

namespace limits {
/// The time grows with n².
inline constexpr int silhouettePoints = 50'000;
}  // namespace limits

struct Silhouette {
  /// By row, as far as they are known. 0 for a point alone in its cluster.
  std::vector<double> values;
  /// Set at the end, if it is defined.
  std::optional<double> mean;
};

/// Rousseeuw 1987, with Euclidean distances.
Task<Expected<Done>> measureSilhouette(PointsPtr points, LabelsPtr labels, Silhouette& silhouette);

/// Caliński and Harabasz 1974. Also undefined if the sum of squares is 0.
Task<std::optional<double>> calinskiHarabasz(PointsPtr points, LabelsPtr labels);

}  // namespace clusterlab
