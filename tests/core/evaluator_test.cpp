#include "core/evaluator.hpp"

#include <catch_amalgamated.hpp>

#include "support/examples.hpp"

namespace clusterlab::testing {

TEST_CASE("a step's labels follow from its partition or its basis, and then its moves") {
  const PointsPtr points = pointsOnLine({0, 5, 10});
  const auto model = std::make_shared<const Model>(modelOnLine({1, 9}));
  for (const Method* method : methods()) {
    CAPTURE(method->id);
    const auto labelsFor = [&](const Assignment& assignment) {
      return drain(labelsAt(*points, *method, {.model = model, .assignment = assignment}));
    };
    CHECK(labelsFor({}) == Labels(3, noLabel));
    CHECK(labelsFor({.basis = model}) == Labels{0, 0, 1});
    CHECK(labelsFor({.basis = model, .moves = {{0, 1}, {2, 0}, {2, 1}}}) == Labels{1, 0, 1});
    CHECK(labelsFor({.partition = std::make_shared<const Labels>(Labels{1, noLabel, 0})}) ==
          Labels{1, noLabel, 0});
  }
}

TEST_CASE("a move in a later block changes only its own row") {
  const PointsPtr points = pointsOnLine(Doubles(blockRows + 2, 0));
  const auto model = std::make_shared<const Model>(modelOnLine({1, 9}));
  const Step step{.model = model, .assignment = {.basis = model, .moves = {{blockRows, 1}}}};
  Labels expected(blockRows + 2, 0);
  expected[blockRows] = 1;
  CHECK(drain(labelsAt(*points, *methods().front(), step)) == expected);
}

}  // namespace clusterlab::testing
