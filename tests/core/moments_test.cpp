#include "core/moments.hpp"

#include <catch_amalgamated.hpp>
#include <numeric>

#include "support/examples.hpp"

namespace clusterlab::testing {

TEST_CASE("a weighted sum covers exactly its count of entries") {
  Doubles counting(24);
  std::iota(counting.begin(), counting.end(), 1);
  for (int n = 0; n < 20; ++n) {
    // Σ i · (i − 1) for i from 1 to n
    CHECK(3 * weightedSum(counting.data(), counting.data(), 1, n) == (n - 1) * n * (n + 1));
  }
}

TEST_CASE("weighted means lose nothing to an offset or to a far start") {
  const double offset = GENERATE(0.0, 1e15);
  const PointsPtr points = pointsOnLine({offset, offset + 1, offset + 4});
  Moments moments(*points, modelOnLine({-1e90, offset}));
  moments.add(*points, {0, 3}, Block{{0.5, 0}, {0.5, 0.25}, {0, 0.75}});
  CHECK(valuesOf(moments.means()) == Doubles{offset + 0.5, offset + 3.25});
}

}  // namespace clusterlab::testing
