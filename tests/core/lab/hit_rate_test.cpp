#include "core/lab/hit_rate.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("hit rates have the Wilson intervals of SciPy's binomtest") {
  CHECK_THAT(hitRate(81, 263).low, closeTo(0.2553, 5e-5));
  CHECK_THAT(hitRate(81, 263).high, closeTo(0.3662, 5e-5));
  CHECK(hitRate(0, 20).low == 0);
  CHECK_THAT(hitRate(0, 20).high, closeTo(0.1611, 5e-5));
  CHECK(hitRate(20, 20).high == 1);
}

TEST_CASE("three restarts at one half miss once in eight") {
  CHECK_THAT(chanceOfHit(0.5, 3), closeTo(0.875));
  CHECK(chanceOfHit(0, 100) == 0);
  CHECK(chanceOfHit(1, 1) == 1);
}

}  // namespace clusterlab::testing
