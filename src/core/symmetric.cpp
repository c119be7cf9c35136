#include "core/symmetric.hpp"

#include <cmath>
#include <numeric>

namespace clusterlab {
namespace {

struct Rotation {
  double cosine;
  double sine;

  void turn(double* first, double* second, int count, int stride) const {
    for (int at = 0; at < count * stride; at += stride) {
      const double kept = first[at];
      first[at] = cosine * kept - sine * second[at];
      second[at] = sine * kept + cosine * second[at];
    }
  }
};

/// Turns the d × d `matrix` so that its entry (p, q) becomes 0, and the rows of `axes` with it.
void annul(double* matrix, double* axes, int d, int p, int q) {
  const double slope = (matrix[q * d + q] - matrix[p * d + p]) / (2 * matrix[p * d + q]);
  const double tangent = (slope < 0 ? -1 : 1) / (std::abs(slope) + std::sqrt(slope * slope + 1));
  const double cosine = 1 / std::sqrt(tangent * tangent + 1);
  const Rotation rotation{cosine, tangent * cosine};
  rotation.turn(matrix + p * d, matrix + q * d, d, 1);
  rotation.turn(matrix + p, matrix + q, d, d);
  rotation.turn(axes + p * d, axes + q * d, d, 1);
  matrix[p * d + q] = matrix[q * d + p] = 0;
}

Spectrum sortedSpectrum(double* diagonalised, const double* axes, int d) {
  Spectrum spectrum{std::vector<double>(d), Matrix(d, d)};
  double* sorted = spectrum.axes.data();
  for (double& value : spectrum.values) {
    int next = 0;
    for (int i = 1; i < d; ++i) {
      if (diagonalised[i * d + i] > diagonalised[next * d + next]) next = i;
    }
    value = std::max(std::exchange(diagonalised[next * d + next], -HUGE_VAL), 0.0);
    const double* axis = axes + next * d;
    double largest = 0;
    for (int i = 0; i < d; ++i) largest = std::abs(axis[i]) > std::abs(largest) ? axis[i] : largest;
    for (int i = 0; i < d; ++i) *sorted++ = largest < 0 ? 0 - axis[i] : axis[i];
  }
  return spectrum;
}

}  // namespace

Task<Spectrum> spectrumOf(Matrix symmetric) {
  const auto d = static_cast<int>(symmetric.rows());
  double* const entries = symmetric.data();
  std::vector<double> axes(static_cast<std::size_t>(d) * d);
  double negligible = 0;
  for (int i = 0; i < d; ++i) {
    axes[i * d + i] = 1;
    negligible += 1e-16 * std::abs(entries[i * d + i]);
  }
  for (bool turned = true; turned;) {
    turned = false;
    for (int p = 0; p < d; ++p) {
      int turns = 0;
      for (int q = p + 1; q < d; ++q) {
        if (!(std::abs(entries[p * d + q]) > negligible)) continue;
        annul(entries, axes.data(), d, p, q);
        ++turns;
      }
      turned = turned || turns > 0;
      co_await Work{d + std::int64_t{turns} * (50 + 12 * d)};
    }
  }
  co_return sortedSpectrum(entries, axes.data(), d);
}

Solution solve(const Spectrum& matrix, const std::vector<double>& right) {
  Solution solution{std::vector<double>(right.size())};
  const double* axis = matrix.axes.data();
  for (const double value : matrix.values) {
    if (value <= leastEigenvalueRatio * matrix.values.front()) {
      solution.unique = false;
      break;
    }
    const double along = std::inner_product(axis, axis + right.size(), right.data(), 0.0) / value;
    for (double& entry : solution.x) entry += along * *axis++;
  }
  return solution;
}

}  // namespace clusterlab
