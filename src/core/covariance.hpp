#pragma once

#include "core/symmetric.hpp"

namespace clusterlab {

/// A cluster's covariance F, kept invertible.
struct Covariance {
  Matrix matrix;
  /// The variances along the principal axes.
  Spectrum spectrum;
  double logDeterminant = 0;
  /// Whether a variance had to be raised.
  bool floored = false;

  /// Writes `factor` times the squared Mahalanobis distance from `center` for each of `rows`.
  void measure(const Points& points, Rows rows, const double* center, double factor,
               double* distances) const;
};

/// Writes (x − center) · axis for each of `rows`.
void projectOnto(const double* axis, const Points& points, Rows rows, const double* center,
                 double* along);

/// Raises each variance to `leastEigenvalueRatio` of the largest, and each standard deviation to
/// that share of the points' spread.
Task<Covariance> invertibleCovariance(const Points& points, Matrix matrix);

}  // namespace clusterlab
