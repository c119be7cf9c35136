#include "core/lab/enumeration.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("the four objects' seven starts are listed with their ends") {
  Enumeration all;
  REQUIRE(drain(enumerateStarts(dataSet("four-objects"), {.k = 2}, all)));
  Doubles ends;
  for (const auto& entry : all.entries) ends.push_back(all.minima[entry.minimum].objective());
  CHECK(*all.entries[1].start == Labels{0, 0, 1, 0});
  CHECK_THAT(ends[1], closeTo(8));
  std::ranges::sort(ends);
  CHECK_THAT(ends, allCloseTo({3, 3, 3, 3, 10.0 / 3, 10.0 / 3, 8}));
  CHECK(all.minima.size() == 3);
}

TEST_CASE("each start partition is listed once") {
  const PointsPtr points = pointsOnLine({0, 1, 3, 7, 15});
  const std::array stirling{1, 15, 25, 10, 1};
  for (int k = 1; k <= 5; ++k) {
    Enumeration all;
    REQUIRE(drain(enumerateStarts(points, {.k = k}, all)));
    REQUIRE(std::ssize(all.entries) == stirling[k - 1]);
    Labels previous;
    for (const auto& entry : all.entries) {
      CHECK(std::ranges::max(*entry.start) == k - 1);
      CHECK(std::exchange(previous, *entry.start) < *entry.start);
    }
  }
}

TEST_CASE("partitions are counted without overflow, and too many are refused") {
  CHECK(partitionCount(10, 4) == 34105);
  CHECK(partitionCount(3, 4) == 0);
  CHECK(std::isinf(partitionCount(limits::points, limits::clusters)));
  Enumeration all;
  CHECK_THAT(verdictOn(drain(enumerateStarts(dataSet("ruspini"), {}, all))),
             refusedAs("too-large", "5,000"));
}

}  // namespace clusterlab::testing
