#include "core/lab/row_order.hpp"

#include "core/lab/survey.hpp"
#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("a rotation moves the first row to the end") {
  CHECK(valuesOf(drain(rotateRows(pointsOnLine({1, 2, 3}), 4))->rows()) == Doubles{2, 3, 1});
}

TEST_CASE("results of rotated rows are compared in the original order") {
  // From (0, 2) and (3.5, 0) the run ends at {0} {2, 3.5}, from (2, 3.5) at {0, 2} {3.5}.
  RowOrderExperiment experiment;
  const Options options{.start = startRuleNamed("first-rows")};
  REQUIRE(drain(varyRowOrder(pointsOnLine({0, 2, 3.5}), options, {2}, 3, experiment)));
  CHECK(experiment.series[0].results == std::vector{0, 1, 0, 0});
  CHECK(experiment.finished == experiment.planned);
}

TEST_CASE("the synthetic survey has answers from 1 to 4, and depends on the row order") {
  const Matrix answers = syntheticSurvey();
  CHECK(answers.rows() == 400);
  CHECK(answers.cols() == 22);
  CHECK(answers.minCoeff() == 1);
  CHECK(answers.maxCoeff() == 4);
  // The counts that Lüken and Schimmelpfennig report for their survey.
  const Options options{.start = startRuleNamed(GENERATE("first-rows", "spss"))};
  RowOrderExperiment experiment;
  REQUIRE(drain(varyRowOrder(pointsOf(answers), options, {2, 3, 4}, 10, experiment)));
  CHECK(experiment.series[0].minima.size() == 1);
  CHECK(experiment.series[1].minima.size() == 3);
  CHECK(experiment.series[2].minima.size() == 6);
}

}  // namespace clusterlab::testing
