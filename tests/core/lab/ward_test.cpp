#include "core/lab/ward.hpp"

#include "core/input/matrix.hpp"
#include "core/lab/dendrogram.hpp"
#include "core/lab/elbow.hpp"
#include "core/lab/matching.hpp"
#include "core/lab/sliced.hpp"
#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

namespace {

WardTreePtr treeOf(const PointsPtr& points) {
  const auto tree = std::make_shared<WardTree>();
  REQUIRE(inSlices(buildWardTree(points, *tree), 5000, [] {}));
  return tree;
}

}  // namespace

TEST_CASE("Ward's merges, leaves and cut are SciPy's") {
  const Value fixture = readJsonFile("tests/fixtures/ward.json");
  for (const Value& expected : *fixture["cases"].as<Value::List>()) {
    const WardTreePtr tree = treeOf(std::make_shared<Points>(*readPoints(expected["points"])));
    Doubles merges;
    for (const auto& [a, b, increase, size] : tree->merges) {
      merges.insert(merges.end(), {1.0 * a, 1.0 * b, increase, 1.0 * size});
    }
    CHECK_THAT(merges, allCloseTo(valuesOf(readPoints(expected["merges"])->rows()), 1e-9));
    CHECK(std::ranges::equal(drain(leafOrder(tree)), *expected["leaves"].as<Doubles>()));
    const Doubles& labels = *expected["labels"].as<Doubles>();
    const Matrix overlaps =
        drain(countOverlaps(std::make_shared<Labels>(drain(cutTree(tree, 4))),
                            std::make_shared<Labels>(labels.begin(), labels.end())));
    CHECK(adjustedRandIndex(overlaps) == 1);
  }
}

TEST_CASE("a cut between tied merges gives exactly k clusters") {
  const double offset = GENERATE(0.0, 1e15);
  const WardTreePtr tree = treeOf(pointsOnLine({offset, offset + 1, offset + 2, offset + 3}));
  CHECK(tree->merges == std::vector<Merge>{{0, 1, 0.5, 2}, {2, 3, 0.5, 2}, {4, 5, 4, 4}});
  CHECK(drain(cutTree(tree, 3)) == Labels{0, 0, 1, 2});
  CHECK(drain(nodesAfter(tree, 1)) == std::vector{4, 4, 2, 3});
}

TEST_CASE("Ward's method takes one point, and refuses none or too many") {
  CHECK(drain(leafOrder(treeOf(pointsOnLine({7})))) == std::vector{0});
  WardTree tree;
  CHECK_THAT(verdictOn(drain(buildWardTree(pointsOf(Matrix(0, 2)), tree))),
             refusedAs("too-few-points", "no points"));
  CHECK_THAT(verdictOn(drain(buildWardTree(pointsOf(Matrix::Zero(25'001, 5)), tree))),
             refusedAs("too-large", "25,000"));
}

TEST_CASE("the jump in the merge costs suggests k") {
  CHECK(suggestedClusterCount(*treeOf(dataSet("ruspini"))) == 4);
  CHECK(suggestedClusterCount(*treeOf(dataSet("four-objects"))) == 2);
  CHECK(suggestedClusterCount(*treeOf(pointsOnLine({0, 0, 4, 4, 9, 9, 9, 9}))) == 3);
  CHECK(suggestedClusterCount(*treeOf(pointsOnLine({1, 1, 1, 1}))) == 1);
}

TEST_CASE("the elbow chart holds Ruspini's two-stage results") {
  const PointsPtr points = dataSet("ruspini");
  std::vector<ElbowPoint> curve;
  REQUIRE(drain(traceElbow(points, treeOf(points), 5, curve)));
  REQUIRE(curve.size() == 5);
  CHECK_FALSE(curve[0].silhouette);
  CHECK_THAT(curve[3].objective, closeTo(12881.051236, 1e-6));
  CHECK_THAT(curve[3].silhouette.value_or(0), closeTo(0.7376569909, 1e-10));
  CHECK_THAT(curve[4].objective, closeTo(10149.268323, 1e-6));
  for (const ElbowPoint& point : curve) CHECK(point.objective <= point.cutObjective);
}

}  // namespace clusterlab::testing
