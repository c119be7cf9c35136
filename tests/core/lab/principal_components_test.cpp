#include "core/lab/principal_components.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("the principal components of Iris are scikit-learn's") {
  const PointsPtr iris = pointsInFile("tests/fixtures/iris.json");
  const PrincipalComponents components = drain(principalComponents(iris));
  CHECK_THAT(valuesOf(components.shares),
             allCloseTo({0.92461872, 0.05306648, 0.01710261, 0.00521218}, 1e-8));
  CHECK_THAT(valuesOf(components.axes.row(0)),
             allCloseTo({0.36138659, -0.08452251, 0.85667061, 0.35828920}, 1e-8));
  const Matrix projected = drain(projectPoints(iris, components, 2));
  CHECK_THAT(valuesOf(projected.row(0)), allCloseTo({-2.68412563, 0.31939725}, 1e-8));
}

TEST_CASE("points on a far line have one component, and equal points none") {
  const Matrix line = Matrix{{0, 0}, {-3, 4}, {-6, 8}}.array() + 1e9;
  const PrincipalComponents components = drain(principalComponents(pointsOf(line)));
  CHECK_THAT(valuesOf(components.shares), allCloseTo({1, 0}));
  CHECK_THAT(valuesOf(components.axes.row(0)), allCloseTo({-0.6, 0.8}));
  CHECK(drain(principalComponents(pointsOf(Matrix::Ones(3, 2)))).shares.isZero());
}

}  // namespace clusterlab::testing
