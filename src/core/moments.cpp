#include "core/moments.hpp"

#include "core/simd.hpp"

namespace clusterlab {

double weightedSum(const double* weights, const double* values, double origin, int count) {
  Tile sums;
  sums.fill(Lanes(0));
  int row = 0;
  for (; row + tileRows <= count; row += tileRows) {
    for (int i = 0; i < tileVectors; ++i) {
      const int at = row + i * laneCount;
      sums[i] += loadLanes(weights + at) * (loadLanes(values + at) - origin);
    }
  }
  double sum = xsimd::reduce_add((sums[0] + sums[1]) + (sums[2] + sums[3]));
  for (; row < count; ++row) sum += weights[row] * (values[row] - origin);
  return sum;
}

Moments::Moments(const Points& points, const Model& model)
    : origins(model.centers),
      sums(Matrix::Zero(model.size(), points.dimensions())),
      weights(Eigen::VectorXd::Zero(model.size())) {
  for (auto origin : origins.rowwise()) {
    origin = origin.cwiseMax(points.lowest()).cwiseMin(points.highest());
  }
}

void Moments::add(const Points& points, Rows rows, const Block& blockWeights) {
  static constexpr std::array<double, blockRows> zeros{};
  for (int index = 0; index < weights.size(); ++index) {
    const double* weight = blockWeights.col(index).data();
    weights[index] += weightedSum(weight, zeros.data(), -1, rows.count);
    for (int column = 0; column < points.dimensions(); ++column) {
      sums(index, column) += weightedSum(weight, points.column(column) + rows.begin,
                                         origins(index, column), rows.count);
    }
  }
}

Matrix Moments::means() const { return origins.array() + sums.array().colwise() / weights.array(); }

}  // namespace clusterlab
