#include "core/model.hpp"

#include <catch_amalgamated.hpp>

#include "support/examples.hpp"

namespace clusterlab::testing {

TEST_CASE("removing a cluster keeps the others' ids and centres") {
  const Model before = modelOnLine({10, 20, 30});
  Model model = modelOnLine({11, 99, 27});
  model.remove(1);
  CHECK(model.ids == Labels{0, 2});
  CHECK(valuesOf(model.centers) == Doubles{11, 27});
  CHECK(model.indexOf(1) == -1);
  CHECK(model.indexOf(2) == 1);
  CHECK(largestShift(before, model) == 3);
}

TEST_CASE("the closest centres are found") {
  const CenterPair pair = closestCenters(Matrix{{20, 0}, {0, 0}, {-9, 0}, {3, 4}});
  CHECK(pair.first == 1);
  CHECK(pair.second == 3);
  CHECK(pair.distance == 5);
  CHECK(std::isinf(closestCenters(Matrix{{1, 1}}).distance));
}

}  // namespace clusterlab::testing
