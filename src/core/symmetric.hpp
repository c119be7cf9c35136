#pragma once

#include <vector>

#include "core/job.hpp"
#include "core/points.hpp"

namespace clusterlab {

/// The eigenvalues of a symmetric matrix, largest first, and its unit eigenvectors as rows. Each
/// vector's largest entry is positive.
struct Spectrum {
  std::vector<double> values;
  Matrix axes;
};

/// For a positive semi-definite matrix. Unlike Eigen's solvers, Jacobi's rotations can pause.
Task<Spectrum> spectrumOf(Matrix symmetric);

/// The shortest x that solves A·x = right, leaving out the directions that A does not determine.
struct Solution {
  std::vector<double> x;
  bool unique = true;
};
Solution solve(const Spectrum& matrix, const std::vector<double>& right);

/// An eigenvalue below this share of the largest has too few correct digits to divide by.
inline constexpr double leastEigenvalueRatio = 1e-12;

}  // namespace clusterlab
