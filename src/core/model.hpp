#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/points.hpp"

namespace clusterlab {

/// A cluster's id: its index at the start of the run. It survives the removal of other clusters.
using Label = std::int8_t;
inline constexpr Label noLabel = -1;
using Labels = std::vector<Label>;
using LabelsPtr = std::shared_ptr<const Labels>;

/// The prototypes of the clusters, in rising order of id.
struct Model {
  explicit Model(Matrix startCenters);

  Matrix centers;
  Labels ids;

  [[nodiscard]] int size() const { return static_cast<int>(ids.size()); }
  [[nodiscard]] const double* center(int index) const { return &centers.coeffRef(index, 0); }
  /// -1 if the cluster has been removed.
  [[nodiscard]] int indexOf(Label id) const;
  void remove(Label id);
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
