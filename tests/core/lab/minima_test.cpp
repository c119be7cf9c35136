#include "core/lab/minima.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("other labels make no new minimum, but a mirror image does") {
  const PointsPtr square = pointsOf(Matrix{{0, 0}, {0, 1}, {1, 0}, {1, 1}});
  Minima minima;
  const auto indexFrom = [&](const Labels& labels) {
    return drain(runInto(minima, square, fromLabels("kmeans", 2, labels))).value();
  };
  CHECK(indexFrom({0, 0, 1, 1}) == 0);
  CHECK(indexFrom({1, 1, 0, 0}) == 0);
  CHECK(indexFrom({0, 1, 0, 1}) == 1);
  CHECK(minima[0].count == 2);
  CHECK(minima[0].objective() == minima[1].objective());

  const auto lookUp = [&](const Labels& labels) {
    return drain(minima.find(square, traceOf(square, fromLabels("kmeans", 2, labels)).result));
  };
  CHECK(lookUp({1, 0, 1, 0}) == 1);
  CHECK(lookUp({0, 0, 0, 1}) == noMinimum);
}

TEST_CASE("fuzzy results are one minimum when their prototypes match in some order") {
  const PointsPtr square = pointsOf(Matrix{{0, 0}, {0, 4}, {4, 0}, {4, 4}});
  Minima minima;
  const auto indexFrom = [&](const Matrix& centers) {
    return drain(runInto(minima, square, fromCenters("fcm", centers))).value();
  };
  CHECK(indexFrom(Matrix{{0, 2}, {4, 2}}) == 0);
  CHECK(indexFrom(Matrix{{5, 2}, {-1, 2}}) == 0);
  CHECK(indexFrom(Matrix{{2, 0}, {2, 4}}) == 1);
}

}  // namespace clusterlab::testing
