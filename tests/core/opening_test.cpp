#include "core/opening.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("unpainted points have no part in the first means, and then join a cluster") {
  const Trace run =
      traceOf(pointsOnLine({0, 1, 10, 12}), fromLabels("kmeans", 2, {0, noLabel, 1, noLabel}));
  CHECK(valuesOf(run.steps[0].model->centers) == Doubles{0, 10});
  CHECK(run.steps[0].costs == Doubles{1, 4});
  CHECK(run.labelsOf(run.steps[0]) == Labels{0, noLabel, 1, noLabel});
  CHECK(run.labels() == Labels{0, 0, 1, 1});
  REQUIRE(run.noticeCodes() == Texts{"unassigned-points"});
  CHECK_THAT(inEnglish(run.result.notices[0].message), mentions("2 points"));
}

TEST_CASE("an unused colour gets the farthest point") {
  // `keep` has no centre to keep.
  const EmptyCluster policy = GENERATE(EmptyCluster::relocate, EmptyCluster::keep);
  const PointsPtr points = pointsOnLine({0, 1, 2, 9});
  const Opening opening =
      drain(open(*points, fromLabels("kmeans", 2, {1, 1, 1, 1}, {whenEmpty(policy)}))).value();
  CHECK(opening.assignment.moves == Moves{{3, 0}});
  CHECK(valuesOf(opening.model->centers) == Doubles{9, 1});
  REQUIRE(opening.notices.size() == 1);
  CHECK(opening.notices[0].code == "empty-cluster");
}

TEST_CASE("an unused colour can get an unpainted point") {
  const PointsPtr points = pointsOnLine({0, 1, 9});
  const Opening opening =
      drain(open(*points, fromLabels("kmeans", 2, {0, noLabel, noLabel}))).value();
  CHECK(valuesOf(opening.model->centers) == Doubles{0, 9});
}

TEST_CASE("an unused colour is dropped on request") {
  const Trace run = traceOf(pointsOnLine({0, 1, 10, 11}),
                            fromLabels("kmeans", 4, {0, 0, 2, 2}, {whenEmpty(EmptyCluster::drop)}));
  CHECK(run.result.last.model->ids == Labels{0, 2});
  CHECK(run.noticeCodes() == Texts{"empty-cluster", "empty-cluster"});
}

TEST_CASE("a run that cannot start is refused with its cause") {
  const auto verdict = [](const Doubles& values, const Options& options) {
    return verdictOn(drain(checkRunnable(*pointsOnLine(values), options)));
  };
  CHECK_THAT(verdict({}, {.k = 1}), refusedAs("too-few-points", "no points"));
  CHECK_THAT(verdict({0.0, -0.0}, {.k = 2}), refusedAs("too-few-points", "one distinct"));
  CHECK_THAT(verdict({0, 1e-101}, {.k = 2}), refusedAs("invalid-points", "1e-100"));
  CHECK(verdict({0, 1e-100}, {.k = 2}) == "accepted");
  CHECK_THAT(verdict({0, 1}, fromLabels("kmeans", 2, {noLabel, noLabel})),
             refusedAs("invalid-option", "Paint"));
}

}  // namespace clusterlab::testing
