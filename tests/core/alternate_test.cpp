#include "core/alternate.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {
namespace {

/// Two groups that differ by 0.6 standard deviations on each of 22 variables.
PointsPtr weakSurvey() {
  Random random(1);
  Matrix answers(40, 22);
  for (int row = 0; row < answers.rows(); ++row) {
    for (int column = 0; column < answers.cols(); ++column) {
      answers(row, column) = 0.6 * (row % 2) + random.normal();
    }
  }
  return pointsOf(answers);
}

}  // namespace

TEST_CASE("one fuzzy iteration is memberships, then centres") {
  // The point 1 has the distances 1 and 4, so the memberships 4/5 and 1/5.
  const Trace run = traceOf(pointsOnLine({0, 1, 3}),
                            fromCentersOnLine("fcm", {0, 3}, {{parameter::maxIterations, 1}}));
  REQUIRE(run.steps.size() == 4);
  CHECK_THAT(run.steps[1].costs, allCloseTo({16.0 / 25, 4.0 / 25}));
  CHECK_THAT(run.steps[2].costs, allCloseTo({16.0 / 41, 2.0 / 13}));
  CHECK_THAT(run.centers(), allCloseTo({16.0 / 41, 38.0 / 13}));
  CHECK(run.iterations() == 1);
  CHECK(run.result.outcome == Outcome::iterationLimit);

  // At m = 2 a point adds 1 / Σ (1 / D) to the objective of the final centres.
  double objective = 0;
  for (const double x : {0, 1, 3}) {
    objective += 1 / (std::pow(x - 16.0 / 41, -2) + std::pow(x - 38.0 / 13, -2));
  }
  CHECK_THAT(run.objective(), closeTo(objective));
}

TEST_CASE("a far point with a centre of its own does not stop a fuzzy run early") {
  const Trace near = traceOf(pointsOnLine({0, 1, 10, 11}), fromCentersOnLine("fcm", {2, 3}));
  const Trace far =
      traceOf(pointsOnLine({0, 1, 10, 11, 1e12}), fromCentersOnLine("fcm", {2, 3, 1e12}));
  CHECK(far.result.outcome == Outcome::converged);
  CHECK_THAT(far.centers(), allCloseTo({near.centers()[0], near.centers()[1], 1e12}, 1e-6));
}

TEST_CASE("a fuzzy run stops at the first shift within the tolerance times the spread") {
  const PointsPtr points = dataSet("ruspini");
  const Trace run = traceOf(points, fromCenters("fcm", Matrix{{0, 0}, {50, 50}, {100, 100}},
                                                {{parameter::tolerance, 1e-3}}));
  std::vector<bool> still;
  for (const Step& step : run.steps) {
    if (step.phase != Phase::update) continue;
    still.push_back(largestShift(*step.assignment.basis, *step.model) <= 1e-3 * points->spread());
  }
  CHECK(std::ranges::count(still, true) == 1);
  CHECK(still.back());
}

TEST_CASE("centres that start equal share every point, with a notice") {
  const Trace run = traceOf(pointsOnLine({0, 3, 6}), fromCentersOnLine("fcm", {3, 3}));
  CHECK(run.memberships() == Doubles(6, 0.5));
  REQUIRE(run.noticeCodes() == Texts{"coinciding-centers"});
  CHECK(run.result.notices[0].message.key == "notice.coinciding-start");
  CHECK(run.result.last.parameters[parameter::fuzzifier] == 2);
}

TEST_CASE("on many weak variables m is lowered, unless the user chose it") {
  Options options{.method = methodNamed("fcm"),
                  .parameters = parametersOf({{parameter::tolerance, 1e-5}})};
  SECTION("not chosen") {
    const Trace run = traceOf(weakSurvey(), options);
    CHECK(run.noticeCodes() == Texts{"m-lowered"});
    CHECK(run.result.last.parameters[parameter::fuzzifier] < 2);
    CHECK(run.steps.front().parameters == run.result.last.parameters);
    CHECK(closestCenters(run.result.last.model->centers).distance > 0.1);
  }
  SECTION("chosen") {
    options.parameters.set(parameter::fuzzifier, 2);
    const Trace run = traceOf(weakSurvey(), options);
    CHECK(run.noticeCodes() == Texts{"coinciding-centers"});
    CHECK_THAT(run.memberships(), allCloseTo(Doubles(80, 0.5), 1e-3));
  }
}

TEST_CASE("m stays at 2 if no lower value parts the centres") {
  // The start is symmetric about the points' line, so both centres land on the mean.
  const Trace run =
      traceOf(pointsOf(Matrix{{0, 0}, {4, 0}}), fromCenters("fcm", Matrix{{2, 1}, {2, -1}}));
  CHECK(run.noticeCodes() == Texts{"coinciding-centers"});
  CHECK(run.result.last.parameters[parameter::fuzzifier] == 2);
  CHECK(run.steps.back().parameters == run.result.last.parameters);
}

TEST_CASE("a far point does not make separate clusters coincide") {
  const double far = GENERATE(99999.0, 1e12);
  const Trace run =
      traceOf(pointsOnLine({0, 1, 10, 11, far}), fromCentersOnLine("fcm", {0, 11, far}));
  CHECK(run.labels() == Labels{0, 0, 1, 1, 2});
  CHECK(run.result.notices.empty());
}

TEST_CASE("coinciding centres are found beside a closer pair of separate ones") {
  const Trace run =
      traceOf(pointsOnLine({0, 1, 1e6 - 10, 1e6 + 10}),
              fromCentersOnLine("fcm", {0, 1, 1e6 - 0.25, 1e6 + 0.25},
                                {{parameter::fuzzifier, 2}, {parameter::maxIterations, 1}}));
  REQUIRE(run.noticeCodes() == Texts{"coinciding-centers"});
  CHECK_THAT(inEnglish(run.result.notices[0].message), mentions("C and D"));
}

TEST_CASE("a cluster whose memberships vanish is removed, and the run starts again") {
  const Trace run =
      traceOf(pointsOnLine({0, 1, 10, 11}),
              fromCentersOnLine("fcm", {1e6, 0, -1e6, 5}, {{parameter::fuzzifier, 1.01}}));
  CHECK(run.noticeCodes() == Texts{"cluster-removed", "cluster-removed"});
  CHECK(valuesOf(run.steps.front().model->centers) == Doubles{0, 5});
  CHECK(run.labels() == Labels{1, 1, 3, 3});
  CHECK_THAT(run.centers(), allCloseTo({0.5, 10.5}));
}

}  // namespace clusterlab::testing
