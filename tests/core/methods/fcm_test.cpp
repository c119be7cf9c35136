#include "core/input/matrix.hpp"
#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("fcm reaches the known minimum of Iris at m = 2") {
  const Matrix start{{5, 3, 1, 0}, {6, 3, 4, 1}, {7, 3, 6, 2}};
  const Trace run = traceOf(pointsInFile("tests/fixtures/iris.json"), fromCenters("fcm", start));
  CHECK_THAT(run.objective(), closeTo(60.5057106295, 1e-9));
  CHECK_THAT(run.centers(), allCloseTo({5.003966, 3.414089, 1.482816, 0.253546, 5.888932, 2.761069,
                                        4.363952, 1.397315, 6.775011, 3.052382, 5.646782, 2.053547},
                                       1e-6));
  double partitionCoefficient = 0;
  for (const double share : run.memberships()) partitionCoefficient += share * share / 150;
  CHECK_THAT(partitionCoefficient, closeTo(0.7833974869, 1e-8));
  CHECK(run.result.outcome == Outcome::converged);
  CHECK(run.result.notices.empty());
}

TEST_CASE("fcm's centres agree with scikit-fuzzy's to 1e-9") {
  const Value cases = readJsonFile("tests/fixtures/scikit-fuzzy.json");
  REQUIRE_FALSE(cases.as<Value::List>()->empty());
  for (const Value& known : *cases.as<Value::List>()) {
    const std::string& data = *known["data"].as<std::string>();
    const double m = *known["m"].as<double>();
    CAPTURE(data, m);
    const Options options =
        fromCenters("fcm", readPoints(known["start"])->rows(),
                    {{parameter::fuzzifier, m},
                     {parameter::tolerance, 0},
                     {parameter::maxIterations, *known["iterations"].as<double>()}});
    const Result result = drain(cluster(pointsInFile(data), options)).value();
    CHECK_THAT(valuesOf(result.last.model->centers),
               allCloseTo(*known["centers"].as<Doubles>(), 1e-9));
  }
}

TEST_CASE("fcm at m = 1 is K-Means") {
  const PointsPtr points = dataSet("ruspini");
  const Options crisp{.k = 4, .start = startRuleNamed("random-partition")};
  Options fuzzy = crisp;
  fuzzy.method = methodNamed("fcm");
  fuzzy.parameters.set(parameter::fuzzifier, 1);
  const Trace expected = traceOf(points, crisp);
  const Trace run = traceOf(points, fuzzy);
  CHECK(run.labels() == expected.labels());
  CHECK(run.centers() == expected.centers());
  CHECK(run.iterations() == expected.iterations());
  CHECK(std::ranges::count(run.memberships(), 1) == points->size());
}

TEST_CASE("fcm works at m = 1.001") {
  const Trace run = traceOf(pointsOnLine({0, 0.1, 1, 1.1}),
                            fromCentersOnLine("fcm", {0.2, 0.9}, {{parameter::fuzzifier, 1.001}}));
  CHECK_THAT(run.centers(), allCloseTo({0.05, 1.05}));
  CHECK_THAT(run.objective(), closeTo(0.01));
}

TEST_CASE("fcm gives a point on a centre wholly to that centre") {
  const double m = GENERATE(1.5, 2.0, 100.0);
  const Trace run = traceOf(pointsOnLine({0, 0, 4, 4}),
                            fromCentersOnLine("fcm", {0, 4}, {{parameter::fuzzifier, m}}));
  CHECK(run.memberships() == Doubles{1, 0, 1, 0, 0, 1, 0, 1});
  CHECK(run.objective() == 0);
}

TEST_CASE("fcm's memberships are the same at any magnitude") {
  const auto membershipsAt = [](double unit) {
    return traceOf(pointsOnLine({0, unit, 10 * unit, 11 * unit}),
                   fromCentersOnLine("fcm", {2 * unit, 7 * unit}))
        .memberships();
  };
  CHECK_THAT(membershipsAt(GENERATE(1e-90, 1e-18, 1e98)), allCloseTo(membershipsAt(1)));
}

}  // namespace clusterlab::testing
