#include "core/trails.hpp"

#include <catch_amalgamated.hpp>

#include "core/lab/minima.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("a run joins a trail at the same centres in any order, if the limit leaves room") {
  Trails trails;
  CHECK_FALSE(trails.joinsAt(modelOnLine({0, 9}), 1, 100));
  trails.breakAtTie();
  CHECK_FALSE(trails.joinsAt(modelOnLine({1, 8}), 2, 100));
  trails.finish(7, 5);

  CHECK_FALSE(trails.joinsAt(modelOnLine({0, 9}), 1, 100));
  CHECK_FALSE(trails.joinsAt(modelOnLine({8, 1}), 98, 100));
  trails.finish(std::nullopt, 100);

  CHECK_FALSE(trails.joinsAt(modelOnLine({0, 9}), 1, 100));
  CHECK(trails.joinsAt(modelOnLine({8, 1}), 2, 100));
  CHECK(trails.joined() == 7);
  trails.finish(7, 2);
  CHECK_FALSE(trails.joined());
  // From (0, 9) it is one iteration to the junction and three more to the end.
  CHECK_FALSE(trails.joinsAt(modelOnLine({0, 9}), 1, 4));
  CHECK(trails.joinsAt(modelOnLine({0, 9}), 1, 6));
}

TEST_CASE("runs in a series end where they end alone, ties and the iteration limit included") {
  const auto [size, dimensions, starts] =
      GENERATE(table<int, int, int>({{9, 1, 120}, {14, 2, 120}, {30, 3, 120}, {1100, 2, 12}}));
  const EmptyCluster policy =
      GENERATE(EmptyCluster::relocate, EmptyCluster::keep, EmptyCluster::drop);
  const int limit = GENERATE(4, 1000);
  CAPTURE(size, policy, limit);
  const PointsPtr points = pointsOf(overlappingGroups(size, dimensions, 4).array().round());
  Options options{
      .k = 3, .parameters = parametersOf({whenEmpty(policy), {parameter::maxIterations, limit}})};
  Series series;
  Minima together;
  Minima alone;
  int joined = 0;
  int differences = 0;
  for (int start = 0; start < starts; ++start) {
    options.seed = start;
    options.start = startRuleNamed(start % 2 == 0 ? "random-points" : "random-partition");
    const Result result = drain(clusterIn(series, *points, options)).value();
    if (series.trails.joined()) ++joined;
    const int index = drain(together.record(*points, options, result, series)).value();
    if (index != drain(runInto(alone, points, options)).value()) ++differences;
  }
  CHECK(differences == 0);
  if (limit == 1000) CHECK(joined > 0);
}

}  // namespace clusterlab::testing
