#include "core/lab/basin_map.hpp"

#include "core/lab/sliced.hpp"
#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("each cell of the basin map is run once, and shows where its start ends") {
  const PointsPtr points = dataSet("four-objects");
  const BasinGrid grid{{-1, -1}, {6, 5}, 7, 5};
  BasinMap map;
  const Options options = fromCenters("kmeans", Matrix{{2, 1}, {0, 0}});
  REQUIRE(inSlices(mapBasins(points, options, 1, grid, map), 1, [&] {
    if (map.cells.size() != (map.finished > 0 ? 35U : 0U)) FAIL("the grid has holes");
  }));
  CHECK(map.finished == 35);
  CHECK(map.minima.size() > 1);
  for (int cell = 0; cell < 35; ++cell) {
    const int column = cell % 7;
    const int row = cell / 7;
    const Matrix centers{{2, 1}, {column - 0.5, 1.2 * row - 0.4}};
    const Result result = traceOf(points, fromCenters("kmeans", centers)).result;
    CHECK(drain(map.minima.find(points, result)) == map.at(column, row));
  }
}

TEST_CASE("the basin map needs a plane and a centre to move") {
  BasinMap map;
  CHECK_THAT(verdictOn(drain(mapBasins(pointsOnLine({0, 1, 2}), {}, 0, {}, map))),
             refusedAs("invalid-points", "two columns"));
  CHECK_THAT(verdictOn(drain(mapBasins(dataSet("four-objects"), {}, 2, {}, map))),
             refusedAs("invalid-option", "no such centre"));
}

}  // namespace clusterlab::testing
