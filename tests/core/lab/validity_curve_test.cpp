#include "core/lab/validity_curve.hpp"

#include "core/lab/sliced.hpp"
#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("the measures of two crisp pairs are those worked by hand") {
  // Centres 1 and 12, standard deviations 1 and 2, and the mean 6.5.
  const Trace run = traceOf(pointsOnLine({0, 2, 10, 14}),
                            fromCentersOnLine("fcm", {0, 9}, {{parameter::fuzzifier, 1}}));
  const FuzzyValidity validity =
      drain(measureFuzzyValidity(run.points, run.method, run.result.last));
  CHECK(validity.partitionCoefficient == 1);
  CHECK(validity.partitionEntropy == 0);
  CHECK_THAT(validity.xieBeni.value_or(0), closeTo(10.0 / (4 * 121)));
  CHECK_THAT(validity.fukuyamaSugeno.value_or(0), closeTo(10 - 4 * 5.5 * 5.5));
  CHECK_THAT(validity.hypervolume.value_or(0), closeTo(3));
}

TEST_CASE("the curve over k prefers three groups of three, and each entry replays") {
  const PointsPtr points = pointsOnLine({0, 1, 2, 20, 21, 22, 40, 41, 42});
  const Options options = fromCentersOnLine("fcm", {0}, {{parameter::tolerance, 1e-3}});
  ValidityCurve curve;
  REQUIRE(inSlices(traceValidity(points, options, 4, 3, curve), 500, [] {}));
  REQUIRE(curve.size() == 3);
  for (const ValidityEntry& entry : curve) {
    CHECK(traceOf(points, entry.options).objective() == entry.result.last.objective());
  }
  for (const FuzzyMeasure& measure : fuzzyMeasures().first(3)) {
    CAPTURE(measure.id);
    CHECK(preferredClusterCount(curve, measure) == 3);
  }
  CHECK_THAT(verdictOn(drain(traceValidity(pointsOnLine({1, 1}), options, 4, 3, curve))),
             refusedAs("too-few-points", "one distinct"));
}

TEST_CASE("the best of several starts is the four objects' optimum") {
  const Options options{.start = startRuleNamed("random-partition"),
                        .seed = GENERATE(1U, 2U, 3U, 4U)};
  const BestRun best = drain(bestOfStarts(dataSet("four-objects"), options, 12)).value();
  CHECK(best.result.last.objective() == 3);
  CHECK(traceOf(dataSet("four-objects"), best.options).objective() == 3);
}

}  // namespace clusterlab::testing
