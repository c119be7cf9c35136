#include "core/lab/matching.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("centres are matched as a whole, not greedily") {
  const Relabelling ids = matchByCenters(modelOnLine({2, -3}), modelOnLine({1, 6}));
  CHECK(Labels(ids.begin(), ids.begin() + 3) == Labels{1, 0, noLabel});
}

TEST_CASE("a cluster without a partner gets a colour of its own") {
  const Relabelling more = matchByCenters(modelOnLine({50, 10, 0}), modelOnLine({0, 10}));
  CHECK(Labels(more.begin(), more.begin() + 3) == Labels{2, 1, 0});
  CHECK(matchByCenters(modelOnLine({9}), modelOnLine({0, 20, 10}))[0] == 2);
}

TEST_CASE("two centres cannot share one partner") {
  const PointsPtr points = pointsOnLine({0, 5});
  CHECK(prototypesMatch(*points, modelOnLine({0, 5, 0}), modelOnLine({5, 0, 0.01}), 0.1));
  CHECK_FALSE(prototypesMatch(*points, modelOnLine({0, 0, 5}), modelOnLine({0, 5, 5}), 0.1));
}

TEST_CASE("labels are matched and compared by their overlap") {
  const auto overlapsOf = [](const Labels& first, const Labels& second) {
    return drain(countOverlaps(std::make_shared<Labels>(first), std::make_shared<Labels>(second)));
  };
  const Matrix split = overlapsOf({1, 1, 1, 0, 0, 0}, {0, 0, 1, 1, 2, 2});
  CHECK(matchByOverlap(split)[0] == 2);
  CHECK(matchByOverlap(split)[1] == 0);
  // 2 pairs lie together in both, of 6 and 3; chance gives 6 · 3 / 15.
  CHECK_THAT(adjustedRandIndex(split), closeTo((2 - 1.2) / (4.5 - 1.2)));
  CHECK(adjustedRandIndex(overlapsOf({0, 0, 1, noLabel}, {3, 3, 0, 0})) == 1);
  CHECK(adjustedRandIndex(overlapsOf({0, 0}, {1, 1})) == 1);
  CHECK(matchByOverlap(overlapsOf({noLabel}, {0}))[0] == noLabel);
}

}  // namespace clusterlab::testing
