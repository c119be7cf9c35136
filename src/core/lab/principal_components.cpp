#include "core/lab/principal_components.hpp"

#include <numeric>

#include "core/distance.hpp"
#include "core/moments.hpp"
#include "core/symmetric.hpp"

namespace clusterlab {

Matrix PrincipalComponents::project(const Matrix& rows, int count) const {
  const Matrix centered = rows.rowwise() - mean;
  return centered.lazyProduct(axes.topRows(count).transpose());
}

Task<PrincipalComponents> principalComponents(PointsPtr points) {
  const Block ones = Block::Ones(blockRows, 1);
  const Weights alike{*points, [&](Rows) -> const Block& { return ones; }};
  const Moments moments = co_await momentsOf(alike, Model(points->mean()), Moments::Order::second);
  const auto [variances, axes] = co_await spectrumOf(moments.covariance(0));
  const double total = std::accumulate(variances.begin(), variances.end(), 0.0);

  PrincipalComponents components{points->mean(), axes, Vector::Zero(points->dimensions())};
  for (int rank = 0; total > 0 && rank < points->dimensions(); ++rank) {
    components.shares[rank] = variances[rank] / total;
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
