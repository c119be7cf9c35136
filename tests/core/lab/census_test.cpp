#include "core/lab/census.hpp"

#include "core/evaluator.hpp"
#include "core/lab/sliced.hpp"
#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("each minimum of a census replays to itself, best first") {
  const PointsPtr points = pointsOf(overlappingGroups(24, 2, 3));
  for (const Method* method : methods()) {
    CAPTURE(method->id);
    const Options options{
        .method = method,
        .k = 4,
        .start = startRuleNamed("random-points"),
        .parameters =
            parametersOf({{parameter::tolerance, method->addShapes == nullptr ? 1e-5 : 3e-2}})};
    Census census;
    REQUIRE(drain(takeCensus(points, options, method->fuzzy ? 3 : 25, census)));
    double previous = 0;
    for (const int index : census.minima.bestFirst()) {
      const Minimum& minimum = census.minima[index];
      const Trace replayed = traceOf(points, minimum.replay(options));
      CHECK(replayed.objective() == minimum.objective());
      CHECK(drain(census.minima.find(points, replayed.result)) == index);
      CHECK(drain(labelsAt(*points, *method, minimum.last)) == replayed.labels());
      CHECK(std::exchange(previous, minimum.objective()) <= minimum.objective());
    }
  }
}

TEST_CASE("a census adds up at every pause, and does not depend on the budget") {
  const PointsPtr points = dataSet("four-objects");
  const Options options{.k = 2, .start = startRuleNamed("random-partition")};
  Census whole;
  Census sliced;
  REQUIRE(drain(takeCensus(points, options, 30, whole)));
  REQUIRE(inSlices(takeCensus(points, options, 30, sliced), 1, [&] {
    int counted = sliced.unconverged;
    for (const int index : sliced.minima.bestFirst()) counted += sliced.minima[index].count;
    if (counted != sliced.finished) FAIL("a run is counted in part");
  }));
  REQUIRE(sliced.minima.bestFirst() == whole.minima.bestFirst());
  for (const int index : whole.minima.bestFirst()) {
    CHECK(sliced.minima[index].count == whole.minima[index].count);
  }
}

TEST_CASE("a census keeps unconverged runs apart, and runs a rule without chance once") {
  const PointsPtr points = dataSet("four-objects");
  Census census;
  const Options hurried{.parameters = parametersOf({{parameter::maxIterations, 1}})};
  REQUIRE(drain(takeCensus(points, hurried, 10, census)));
  CHECK(census.unconverged == 10);
  CHECK(census.examples.size() == Census::mostExamples);
  CHECK(census.minima.size() == 0);

  REQUIRE(drain(takeCensus(points, {.start = startRuleNamed("ward")}, 10, census)));
  CHECK(census.finished == 1);
  CHECK(census.minima[0].objective() == 3);
}

}  // namespace clusterlab::testing
