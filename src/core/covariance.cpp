#include "core/covariance.hpp"

#include <array>
#include <cmath>

namespace clusterlab {

void Covariance::measure(const Points& points, Rows rows, const double* center, double factor,
                         double* distances) const {
  const int d = points.dimensions();
  std::array<double, blockRows> buffer{};
  double* const along = buffer.data();
  std::fill_n(distances, rows.count, 0);
  const double* axis = spectrum.axes.data();
  for (const double variance : spectrum.values) {
    projectOnto(axis, points, rows, center, along);
    const double scale = factor / variance;
    for (int i = 0; i < rows.count; ++i) distances[i] += scale * (along[i] * along[i]);
    axis += d;
  }
}

void projectOnto(const double* axis, const Points& points, Rows rows, const double* center,
                 double* along) {
  std::fill_n(along, rows.count, 0);
  for (int column = 0; column < points.dimensions(); ++column) {
    const double* values = points.column(column) + rows.begin;
    const double part = axis[column];
    const double origin = center[column];
    for (int i = 0; i < rows.count; ++i) along[i] += part * (values[i] - origin);
  }
}

Task<Covariance> invertibleCovariance(const Points& points, Matrix matrix) {
  Spectrum spectrum = co_await spectrumOf(matrix);
  Covariance result{std::move(matrix), std::move(spectrum)};
  const double leastDeviation = leastEigenvalueRatio * (points.spread() > 0 ? points.spread() : 1);
  const double floor = std::max(leastEigenvalueRatio * result.spectrum.values.front(),
                                leastDeviation * leastDeviation);
  const int d = points.dimensions();
  double* const entries = result.matrix.data();
  const double* axis = result.spectrum.axes.data();
  for (double& variance : result.spectrum.values) {
    if (variance < floor) {
      for (int at = 0; at < d * d; ++at) {
        entries[at] += (floor - variance) * (axis[at / d] * axis[at % d]);
      }
      variance = floor;
      result.floored = true;
      co_await Work{std::int64_t{4} * d * d};
    }
    result.logDeterminant += std::log(variance);
    axis += d;
  }
  co_return result;
}

}  // namespace clusterlab
