#include "app/plot/voronoi.hpp"

#include "support/matchers.hpp"

namespace clusterlab::testing {
namespace {

Doubles cellAreas(const std::vector<app::Place>& sites) {
  Doubles areas;
  for (int index = 0; std::cmp_less(index, sites.size()); ++index) {
    const auto cell = app::voronoiCell(sites, index, {{0, 0}, {4, 4}});
    double twice = 0;
    for (std::size_t i = 0; i < cell.size(); ++i) {
      const app::Place next = cell[(i + 1) % cell.size()];
      twice += cell[i].x * next.y - next.x * cell[i].y;
    }
    areas.push_back(std::abs(twice) / 2);
  }
  return areas;
}

}  // namespace

TEST_CASE("Voronoi cells meet at the bisectors") {
  CHECK_THAT(cellAreas({{0, 2}, {2, 2}}), allCloseTo({4, 12}));
  CHECK_THAT(cellAreas({{1, 1}, {3, 1}, {1, 3}}), allCloseTo({4, 6, 6}));
}

TEST_CASE("a site has no cell if it is far outside, or the second at its place") {
  CHECK_THAT(cellAreas({{2, 2}, {50, 2}}), allCloseTo({16, 0}));
  CHECK_THAT(cellAreas({{1, 2}, {1, 2}, {3, 2}}), allCloseTo({8, 0, 8}));
}

}  // namespace clusterlab::testing
