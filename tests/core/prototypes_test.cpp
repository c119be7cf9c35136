#include "core/prototypes.hpp"

#include "core/lab/minima.hpp"
#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {
namespace {

PointsPtr wideDiamond() { return pointsOf(Matrix{{-2, 0}, {2, 0}, {0, -1}, {0, 1}}); }

PrototypeMark onlyMarkOf(std::string_view method) {
  const Trace run = traceOf(wideDiamond(), fromLabels(method, 1, {0, 0, 0, 0}));
  return marksOf(*run.result.last.model, run.method->shape).at(0);
}

/// How many minima two results with these prototypes are.
int minimaAmong(const Model& first, const Model& second) {
  Minima minima;
  for (const Model& model : {first, second}) {
    const Result result{{.model = std::make_shared<const Model>(model)}};
    REQUIRE(drain(minima.record(*wideDiamond(), {.k = 1}, result)));
  }
  return minima.size();
}

}  // namespace

TEST_CASE("each method's marks have the size of its cluster") {
  CHECK(onlyMarkOf("fcm").shape == PrototypeShape::center);
  CHECK_THAT(valuesOf(onlyMarkOf("gk").covariance), allCloseTo({2, 0, 0, 0.5}));
  CHECK_THAT(valuesOf(onlyMarkOf("lines").reach), allCloseTo({std::sqrt(6), 0}));
  CHECK_THAT(onlyMarkOf("shells").radius, closeTo(1.5));
  CHECK_THAT(onlyMarkOf("pcm").radius, closeTo(std::sqrt(2.5)));
  CHECK(marksOf(modelOnLine({0}), PrototypeShape::ring).at(0).shape == PrototypeShape::center);
}

TEST_CASE("results with one centre are two minima if their shapes differ") {
  Model first(Matrix{{0, 0}});
  Model second = first;
  SECTION("radii") {
    first.radii = {1};
    second.radii = {1.1};
  }
  SECTION("zones") {
    first.scales = {1};
    second.scales = {1.1};
  }
  SECTION("directions") {
    first.lines = {{Vector{{1, 0}}}};
    second.lines = {{Vector{{0.8, 0.6}}}};
  }
  SECTION("covariances") {
    first.covariances = {drain(invertibleCovariance(*wideDiamond(), Matrix{{2, 1}, {1, 2}}))};
    second.covariances = {drain(invertibleCovariance(*wideDiamond(), Matrix{{2, -1}, {-1, 2}}))};
  }
  CHECK(minimaAmong(first, first) == 1);
  CHECK(minimaAmong(first, second) == 2);
}

TEST_CASE("a line's centre may slide along it, unless it has a blend") {
  Model first(Matrix{{0, 1}});
  first.lines = {{Vector{{0.6, 0.8}}}};
  Model second(Matrix{{3, 5}});
  second.lines = {{Vector{{-0.6, -0.8}}}};
  CHECK(minimaAmong(first, second) == 1);
  first.blend = second.blend = 0.1;
  CHECK(minimaAmong(first, second) == 2);
}

}  // namespace clusterlab::testing
