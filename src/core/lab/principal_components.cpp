#include "core/lab/principal_components.hpp"

#include <Eigen/Jacobi>

#include "core/distance.hpp"
#include "core/moments.hpp"

namespace clusterlab {
namespace {

Task<Matrix> scatterMatrix(const Points& points) {
  const int d = points.dimensions();
  Matrix scatter = Matrix::Zero(d, d);
  std::array<double, blockRows> deviations{};
  for (const Rows rows : points.blocks()) {
    for (int first = 0; first < d; ++first) {
      for (int i = 0; i < rows.count; ++i) {
        deviations[i] = points(rows.begin + i, first) - points.mean()[first];
      }
      for (int second = 0; second <= first; ++second) {
        scatter(first, second) += weightedSum(deviations.data(), points.column(second) + rows.begin,
                                              points.mean()[second], rows.count);
        scatter(second, first) = scatter(first, second);
      }
      co_await Work{std::int64_t{rows.count} * (first + 3)};
    }
  }
  co_return scatter;
}

/// Leaves the eigenvalues on the diagonal and returns the eigenvectors as columns. Unlike Eigen's
/// whole solvers, Jacobi's rotations can pause.
Task<Matrix> diagonalise(Matrix& symmetric) {
  const auto d = symmetric.rows();
  const double negligible = 1e-15 * symmetric.trace();
  Matrix vectors = Matrix::Identity(d, d);
  for (bool turned = true; turned;) {
    turned = false;
    for (int first = 0; first < d; ++first) {
      for (int second = first + 1; second < d; ++second) {
        if (std::abs(symmetric(first, second)) <= negligible) continue;
        Eigen::JacobiRotation<double> rotation;
        rotation.makeJacobi(symmetric, first, second);
        symmetric.applyOnTheLeft(first, second, rotation.adjoint());
        symmetric.applyOnTheRight(first, second, rotation);
        symmetric(first, second) = symmetric(second, first) = 0;
        vectors.applyOnTheRight(first, second, rotation);
        turned = true;
        co_await Work{50 + 12 * d};
      }
    }
  }
  co_return vectors;
}

}  // namespace

Matrix PrincipalComponents::project(const Matrix& rows, int count) const {
  const Matrix centered = rows.rowwise() - mean;
  return centered.lazyProduct(axes.topRows(count).transpose());
}

Task<PrincipalComponents> principalComponents(PointsPtr points) {
  const int d = points->dimensions();
  Matrix scatter = co_await scatterMatrix(*points);
  const Matrix vectors = co_await diagonalise(scatter);
  Vector variances = scatter.diagonal().cwiseMax(0.0);
  const double total = variances.sum();

  PrincipalComponents components{points->mean(), Matrix(d, d), Vector::Zero(d)};
  for (int rank = 0; rank < d; ++rank) {
    int axis = 0;
    const double variance = variances.maxCoeff(&axis);
    variances[axis] = -1;
    int largest = 0;
    vectors.col(axis).cwiseAbs().maxCoeff(&largest);
    components.axes.row(rank) = vectors.col(axis) * (vectors(largest, axis) < 0 ? -1 : 1);
    if (total > 0) components.shares[rank] = variance / total;
  }
  co_return components;
}

Task<Matrix> projectPoints(PointsPtr points, PrincipalComponents components, int count) {
  Matrix projected(points->size(), count);
  for (const Rows rows : points->blocks()) {
    projected.middleRows(rows.begin, rows.count) =
        components.project(points->rows().middleRows(rows.begin, rows.count), count);
    co_await distanceWork(*points, rows, count + 4);
  }
  co_return projected;
}

}  // namespace clusterlab
