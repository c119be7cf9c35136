#include "core/lab/package_starts.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("the SPSS-style start picks the known rows of Iris and Ruspini") {
  const PointsPtr iris = pointsInFile("tests/fixtures/iris.json");
  CHECK(drain(spssStyleRows(*iris, 3)) == std::vector{117, 15, 106});
  CHECK(drain(spssStyleRows(*dataSet("ruspini"), 4)) == std::vector{62, 1, 57, 39});
}

TEST_CASE("the SPSS-style start never picks a point twice, and leaves a lone centre alone") {
  const PointsPtr points = pointsOnLine({0, 0, 1, 1, 9, 9, 0});
  CHECK(drain(spssStyleRows(*points, 2)) == std::vector{0, 4});
  CHECK(drain(spssStyleRows(*points, 1)) == std::vector{0});
}

}  // namespace clusterlab::testing
