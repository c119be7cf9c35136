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

Moments::Moments(const Points& points, const Model& model, Order order)
    : origins(model.centers),
      sums(Matrix::Zero(model.size(), points.dimensions())),
      weights(Eigen::VectorXd::Zero(model.size())) {
  for (auto origin : origins.rowwise()) {
    origin = origin.cwiseMax(points.lowest()).cwiseMin(points.highest());
  }
  if (order == Order::second) {
    products.assign(model.size(), Matrix::Zero(points.dimensions(), points.dimensions()));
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

Task<Done> Moments::addProducts(const Points& points, Rows rows, const Block& blockWeights) {
  const int d = points.dimensions();
  std::array<double, blockRows> buffer{};
  double* const weighted = buffer.data();
  for (int index = 0; std::cmp_less(index, products.size()); ++index) {
    const double* weight = blockWeights.data() + index * blockRows;
    const double* origin = origins.data() + index * d;
    double* product = products[index].data();
    for (int first = 0; first < d; ++first) {
      const double* values = points.column(first) + rows.begin;
      for (int i = 0; i < rows.count; ++i) weighted[i] = weight[i] * (values[i] - origin[first]);
      for (int second = 0; second <= first; ++second) {
        product[first * d + second] +=
            weightedSum(weighted, points.column(second) + rows.begin, origin[second], rows.count);
      }
      co_await Work{std::int64_t{rows.count} * (first + 3)};
    }
  }
  co_return Done{};
}

Matrix Moments::covariance(int index, const double* center) const {
  const auto d = static_cast<int>(origins.cols());
  const double weight = weights[index];
  if (weight == 0) return Matrix::Zero(d, d);
  Matrix result = products[index];
  double* const entries = result.data();
  const double* sum = sums.data() + index * d;
  const double* origin = origins.data() + index * d;
  const auto mean = [&](int column) { return sum[column] / weight; };
  const auto offCenter = [&](int column) {
    return center == nullptr ? 0 : mean(column) - (center[column] - origin[column]);
  };
  for (int first = 0; first < d; ++first) {
    for (int second = 0; second <= first; ++second) {
      double& entry = entries[first * d + second];
      entry = entry / weight - mean(first) * mean(second) + offCenter(first) * offCenter(second);
      entries[second * d + first] = entry;
    }
  }
  return result;
}

Task<Moments> momentsOf(const Weights& weights, const Model& model, Moments::Order order) {
  const Points& points = weights.points;
  Moments moments(points, model, order);
  for (const Rows rows : points.blocks()) {
    const Block& block = weights.of(rows);
    moments.add(points, rows, block);
    co_await moments.addProducts(points, rows, block);
    co_await Work{weights.workPerRow * rows.count +
                  distanceWork(points, rows, model.size()).amount};
  }
  co_return moments;
}

}  // namespace clusterlab
