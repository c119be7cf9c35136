#include "core/lab/optimum.hpp"

#include "core/lab/sliced.hpp"
#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("the optimum of the four objects is proven to be 3") {
  Optimum optimum;
  const auto trap = std::make_shared<const Labels>(Labels{0, 0, 0, 1});
  REQUIRE(inSlices(findOptimum(dataSet("four-objects"), 2, optimum, trap), 1, [&] {
    if (optimum.proven || optimum.lowerBound > 3 + 1e-12) FAIL("claims too much too early");
  }));
  CHECK(optimum.proven);
  CHECK(optimum.lowerBound == 3);
  CHECK(optimum.best.transform([](const Result& best) { return best.last.objective(); }) == 3);
}

TEST_CASE("the exact search refuses too many points, and too few") {
  Optimum optimum;
  const PointsPtr many = pointsOf(Matrix::Zero(limits::optimumPoints + 1, 1));
  CHECK_THAT(verdictOn(drain(findOptimum(many, 2, optimum))), refusedAs("too-large", "2,000"));
  CHECK_THAT(verdictOn(drain(findOptimum(pointsOnLine({1, 1, 5}), 3, optimum))),
             refusedAs("too-few-points", "2 distinct"));
}

}  // namespace clusterlab::testing
