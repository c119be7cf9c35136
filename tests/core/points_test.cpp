#include "core/points.hpp"

#include <catch_amalgamated.hpp>

#include "support/examples.hpp"

namespace clusterlab::testing {

TEST_CASE("points know their box, mean and spread, also at a large offset") {
  const double x = GENERATE(0.0, 1e15);
  const Points points(Matrix{{x + 7, 2}, {x + 1, 10}});
  CHECK(valuesOf(points.lowest()) == Doubles{x + 1, 2});
  CHECK(valuesOf(points.highest()) == Doubles{x + 7, 10});
  CHECK(valuesOf(points.mean()) == Doubles{x + 4, 6});
  CHECK(points.spread() == 5);
}

TEST_CASE("blocks cover each row once") {
  const auto boundsFor = [](int size) {
    std::vector<int> bounds;
    for (const Rows rows : Blocks{size}) bounds.insert(bounds.end(), {rows.begin, rows.end()});
    return bounds;
  };
  CHECK(boundsFor(0).empty());
  CHECK(boundsFor(blockRows) == std::vector{0, blockRows});
  CHECK(boundsFor(blockRows + 1) == std::vector{0, blockRows, blockRows, blockRows + 1});
}

}  // namespace clusterlab::testing
