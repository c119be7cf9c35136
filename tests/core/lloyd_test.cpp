#include "core/lloyd.hpp"

#include "core/input/matrix.hpp"
#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("the four objects end at 10/3 from {O1, O3} {O2, O4}, and only O2 moves") {
  const Trace run = traceOf(dataSet("four-objects"), fromLabels("kmeans", 2, {0, 1, 0, 1}));
  Texts phases;
  Doubles objectives;
  for (const Step& step : run.steps) {
    phases.emplace_back(nameOf(step.phase));
    objectives.push_back(step.objective());
  }
  REQUIRE(phases == Texts{"start", "update", "assign", "update", "assign"});
  CHECK_THAT(objectives, allCloseTo({7, 7, 6.5, 10.0 / 3, 10.0 / 3}));
  CHECK(valuesOf(run.steps[1].model->centers) == Doubles{2, 1, 2.5, 2.5});
  CHECK(run.labelsOf(run.steps[1]) == Labels{0, 1, 0, 1});
  CHECK(run.labelsOf(run.steps[2]) == Labels{0, 0, 0, 1});
  CHECK(run.labels() == Labels{0, 0, 0, 1});
  CHECK_THAT(run.centers(), allCloseTo({5.0 / 3, 4.0 / 3, 4, 3}));
  CHECK_THAT(run.result.last.costs, allCloseTo({10.0 / 3, 0}));
  CHECK(run.iterations() == 2);
  CHECK(run.result.outcome == Outcome::converged);
  CHECK(run.result.notices.empty());
}

TEST_CASE("a stable partition takes one iteration") {
  const Trace run = traceOf(dataSet("four-objects"), fromLabels("kmeans", 2, {0, 0, 1, 1}));
  CHECK(run.objective() == 3);
  CHECK(run.iterations() == 1);
}

TEST_CASE("of the four objects' seven starts, four end at 3, two at 10/3 and one at 8") {
  Doubles ends;
  for (int bits = 1; bits < 8; ++bits) {
    Labels labels{0};
    for (const int bit : {1, 2, 4}) labels.push_back((bits & bit) == 0 ? 0 : 1);
    ends.push_back(traceOf(dataSet("four-objects"), fromLabels("kmeans", 2, labels)).objective());
    if (labels == Labels{0, 0, 1, 0}) CHECK_THAT(ends.back(), closeTo(8));
  }
  std::ranges::sort(ends);
  CHECK_THAT(ends, allCloseTo({3, 3, 3, 3, 10.0 / 3, 10.0 / 3, 8}));
}

TEST_CASE("K-Means gives a tie to the lowest cluster") {
  const PointsPtr points = pointsOnLine({0, 2, 6});
  // From (0, 3) the means are 0 and 4, and the point 2 lies midway.
  CHECK(traceOf(points, fromCentersOnLine("kmeans", {0, 3})).objective() == 2);
  CHECK(traceOf(points, fromCentersOnLine("kmeans", {3, 0})).objective() == 8);
}

TEST_CASE("K-Means treats an empty cluster as the policy says, with one notice") {
  const auto runWith = [](EmptyCluster policy) {
    Trace run = traceOf(pointsOnLine({0, 1, 10, 11}),
                        fromCentersOnLine("kmeans", {0, 5, 100}, {whenEmpty(policy)}));
    CHECK(run.result.outcome == Outcome::converged);
    return run;
  };
  SECTION("relocate") {
    const Trace run = runWith(EmptyCluster::relocate);
    REQUIRE(run.noticeCodes() == Texts{"empty-cluster"});
    CHECK_THAT(inEnglish(run.result.notices[0].message), mentions("C") && mentions("point 4"));
    CHECK(run.labelsOf(run.steps[1]) == Labels{0, 0, 1, 1});
    CHECK(run.labelsOf(run.steps[2]) == Labels{0, 0, 1, 2});
    CHECK(run.centers() == Doubles{0.5, 10, 11});
    CHECK(run.objective() == 0.5);
  }
  SECTION("keep") {
    const Trace run = runWith(EmptyCluster::keep);
    CHECK(run.noticeCodes() == Texts{"empty-cluster"});
    CHECK(run.centers() == Doubles{0.5, 10.5, 100});
    CHECK(run.objective() == 1);
  }
  SECTION("drop") {
    const Trace run = runWith(EmptyCluster::drop);
    CHECK(run.noticeCodes() == Texts{"empty-cluster"});
    CHECK(run.centers() == Doubles{0.5, 10.5});
  }
}

TEST_CASE("a cluster that stays empty is reported once") {
  const Trace run =
      traceOf(pointsOnLine({0, 1, 10, 11}),
              fromCentersOnLine("kmeans", {0, 1, 100}, {whenEmpty(EmptyCluster::keep)}));
  CHECK(run.iterations() == 3);
  CHECK(run.noticeCodes() == Texts{"empty-cluster"});
}

TEST_CASE("clusters keep their ids when an earlier one is dropped") {
  const Trace run =
      traceOf(pointsOnLine({0, 1, 10, 11}),
              fromCentersOnLine("kmeans", {100, 0, 5}, {whenEmpty(EmptyCluster::drop)}));
  CHECK(run.labels() == Labels{1, 1, 2, 2});
  CHECK(run.result.last.costs == Doubles{0.5, 0.5});
}

TEST_CASE("a far point neither stops K-Means early nor costs it digits") {
  const Trace far =
      traceOf(pointsOnLine({0, 1, 10, 11, 1e4}), fromCentersOnLine("kmeans", {0, 1, 1e4}));
  CHECK(far.objective() == 1);
  const Trace farther =
      traceOf(pointsOnLine({0, 1, 10, 11, 1e12}), fromCentersOnLine("kmeans", {0, 11, 1e12}));
  CHECK(farther.objective() == 1);
  CHECK(farther.iterations() == 2);
}

TEST_CASE("K-Means converges on points whose squared distance underflows") {
  const Trace run = traceOf(pointsOnLine({0, 1e-200, 1}), {.k = 3});
  Doubles centers = run.centers();
  std::ranges::sort(centers);
  CHECK(centers == Doubles{0, 1e-200, 1});
  CHECK(run.result.outcome == Outcome::converged);
  CHECK(run.iterations() <= 2);
}

TEST_CASE("an offset of 1e9 leaves the sum of squares exact") {
  CHECK(traceOf(pointsOnLine({1e9, 1e9 + 1, 1e9 + 10, 1e9 + 11}), {.k = 2}).objective() == 1);
}

TEST_CASE("K-Means has converged only if a quiet pass fits the iteration limit") {
  const auto runUpTo = [](int limit) {
    return traceOf(pointsOnLine({0, 1, 10, 11}),
                   fromCentersOnLine("kmeans", {0, 1}, {{parameter::maxIterations, limit}}));
  };
  const Trace first = runUpTo(1);
  CHECK(first.iterations() == 1);
  CHECK(first.labels() == Labels{0, 1, 1, 1});
  CHECK_THAT(first.centers(), allCloseTo({0, 22.0 / 3}));
  CHECK_THAT(first.objective(), closeTo(182.0 / 3));
  CHECK(runUpTo(2).result.outcome == Outcome::iterationLimit);
  CHECK(runUpTo(3).result.outcome == Outcome::converged);
}

TEST_CASE("labels and iteration counts equal those of R's Lloyd") {
  const Value cases = readJsonFile("tests/fixtures/r-lloyd.json");
  REQUIRE_FALSE(cases.as<Value::List>()->empty());
  for (const Value& known : *cases.as<Value::List>()) {
    const std::string& data = *known["data"].as<std::string>();
    const Options options = fromCenters("kmeans", readPoints(known["start"])->rows());
    CAPTURE(data, options.k);
    const Result result = drain(cluster(pointsInFile(data), options)).value();
    const Labels& labels = *result.last.assignment.partition;
    CHECK(Doubles(labels.begin(), labels.end()) == *known["labels"].as<Doubles>());
    CHECK(result.last.iteration == *known["iterations"].as<double>());
  }
}

}  // namespace clusterlab::testing
