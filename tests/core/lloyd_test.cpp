#include <catch_amalgamated.hpp>

#include "core/run.hpp"
#include "support/files.hpp"

namespace clusterlab::testing {

TEST_CASE("the four objects end at 10/3 from {O1, O3} {O2, O4}") {
  const Options options{.k = 2, .start = std::make_shared<const Labels>(Labels{0, 1, 0, 1})};
  const Result result = drain(cluster(dataSet("four-objects"), options)).value();
  CHECK(result.last.objective() == Catch::Approx(10.0 / 3));
}

}  // namespace clusterlab::testing
