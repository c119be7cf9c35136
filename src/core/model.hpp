#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/covariance.hpp"
#include "core/points.hpp"

namespace clusterlab {

/// A cluster's id: its index at the start of the run. It survives the removal of other clusters.
using Label = std::int8_t;
inline constexpr Label noLabel = -1;
using Labels = std::vector<Label>;
using LabelsPtr = std::shared_ptr<const Labels>;

/// What a prototype has besides its centre, and so how it is drawn.
enum class PrototypeShape : std::uint8_t { center, ellipse, segment, ring, zone };

/// A line through a cluster's centre.
struct LineAxis {
  /// Of length 1.
  Vector direction;
  /// Of the evenly filled segment that has the cluster's variance along the line.
  double halfLength = 0;
};

/// The prototypes of the clusters, in rising order of id.
struct Model {
  explicit Model(Matrix startCenters);

  Matrix centers;
  Labels ids;

  // Each list is empty, or has an entry for each cluster.
  std::vector<Covariance> covariances;
  std::vector<double> priors;
  /// η: the squared distance at which a possibilistic membership is ½.
  std::vector<double> scales;
  std::vector<double> radii;
  std::vector<LineAxis> lines;
  /// The part that the distance to a line's centre has in the distance to the line.
  double blend = 0;

  [[nodiscard]] int size() const { return static_cast<int>(ids.size()); }
  [[nodiscard]] const double* center(int index) const { return &centers.coeffRef(index, 0); }
  /// -1 if the cluster has been removed.
  [[nodiscard]] int indexOf(Label id) const;
  void remove(Label id);
  [[nodiscard]] bool has(PrototypeShape shape) const;
};

using ModelPtr = std::shared_ptr<const Model>;

/// The farthest that a centre lies from its place in `before`.
double largestShift(const Model& before, const Model& after);

struct CenterPair {
  int first = 0;
  int second = 0;
  double distance = 0;
};

/// The indices of the two centres closest to each other. With one centre the distance is infinite.
CenterPair closestCenters(const Matrix& centers);

}  // namespace clusterlab
