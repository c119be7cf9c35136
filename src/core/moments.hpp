#pragma once

#include <functional>

#include "core/distance.hpp"

namespace clusterlab {

/// How much each point counts for each cluster, one block at a time.
struct Weights {
  const Points& points;
  /// What it returns holds until the next call.
  std::function<const Block&(Rows)> of;
  std::int64_t workPerRow = 0;
};

/// Weighted sums over the points, one row a cluster, from which prototypes are refitted.
struct Moments {
  /// The second order gives covariances, at d times the effort.
  enum class Order : std::uint8_t { first, second };

  Moments(const Points& points, const Model& model, Order order = Order::first);

  void add(const Points& points, Rows rows, const Block& blockWeights);
  /// Completes `add` for the second order.
  Task<Done> addProducts(const Points& points, Rows rows, const Block& blockWeights);
  [[nodiscard]] Matrix means() const;
  /// About the weighted mean, or about `center`. Zero for a cluster without weight.
  [[nodiscard]] Matrix covariance(int index, const double* center = nullptr) const;

  /// Sums are taken about a point near the cluster, so that a large offset costs no digits.
  Matrix origins;
  Matrix sums;
  Eigen::VectorXd weights;
  /// Of the second order: the lower triangle of each cluster's Σ weight · (x − origin)(x −
  /// origin)ᵀ.
  std::vector<Matrix> products;
};

Task<Moments> momentsOf(const Weights& weights, const Model& model, Moments::Order order);

/// Σ weights[i] · (values[i] − origin) over `count` entries.
double weightedSum(const double* weights, const double* values, double origin, int count);

}  // namespace clusterlab
