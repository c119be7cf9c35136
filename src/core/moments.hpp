#pragma once

#include "core/distance.hpp"

namespace clusterlab {

/// Weighted sums over the points, one row a cluster, from which prototypes are refitted.
struct Moments {
  Moments(const Points& points, const Model& model);

  void add(const Points& points, Rows rows, const Block& blockWeights);
  [[nodiscard]] Matrix means() const;

  /// Sums are taken about a point near the cluster, so that a large offset costs no digits.
  Matrix origins;
  Matrix sums;
  Eigen::VectorXd weights;
};

/// Σ weights[i] · (values[i] − origin) over `count` entries.
double weightedSum(const double* weights, const double* values, double origin, int count);

}  // namespace clusterlab
