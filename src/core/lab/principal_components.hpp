#pragma once

#include "core/job.hpp"
#include "core/points.hpp"

namespace clusterlab {

struct PrincipalComponents {
  Vector mean;
  /// One unit vector a row, by falling variance. Its entry of the largest magnitude is positive.
  Matrix axes;
  /// Each axis's share of the total variance. All 0 if the points do not vary.
  Vector shares;

  /// The coordinates of `rows` (centres, say) on the first `count` axes.
  [[nodiscard]] Matrix project(const Matrix& rows, int count) const;
};

/// Of the covariance matrix: the columns are not scaled.
Task<PrincipalComponents> principalComponents(PointsPtr points);

/// `components.project` for all the points.
Task<Matrix> projectPoints(PointsPtr points, PrincipalComponents components, int count);

}  // namespace clusterlab
