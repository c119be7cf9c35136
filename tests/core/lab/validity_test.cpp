#include "core/lab/validity.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

namespace {

Silhouette silhouetteOn(const Doubles& values, const Labels& labels) {
  Silhouette silhouette;
  REQUIRE(
      drain(measureSilhouette(pointsOnLine(values), std::make_shared<Labels>(labels), silhouette)));
  return silhouette;
}

std::optional<double> varianceRatioOn(const Doubles& values, const Labels& labels) {
  return drain(calinskiHarabasz(pointsOnLine(values), std::make_shared<Labels>(labels)));
}

}  // namespace

TEST_CASE("the crisp measures keep their digits far from the origin") {
  const Doubles values{1e9, 1e9 + 1, 1e9 + 10, 1e9 + 11};
  CHECK_THAT(silhouetteOn(values, {0, 0, 5, 5}).values,
             allCloseTo({19.0 / 21, 17.0 / 19, 17.0 / 19, 19.0 / 21}));
  CHECK(varianceRatioOn(values, {0, 0, 5, 5}) == 200);
}

TEST_CASE("the crisp measures are undefined for one cluster and for n") {
  for (const Labels& labels : {Labels{1, 1, 1}, Labels{0, 1, 2}}) {
    CHECK_FALSE(silhouetteOn({0, 1, 5}, labels).mean);
    CHECK_FALSE(varianceRatioOn({0, 1, 5}, labels));
  }
  CHECK_FALSE(varianceRatioOn({0, 0, 5}, {0, 0, 1}));
}

TEST_CASE("a lone point's silhouette is 0, as is that among equal points") {
  CHECK_THAT(silhouetteOn({0, 1, 5}, {0, 0, 1}).values, allCloseTo({0.8, 0.75, 0}));
  CHECK(silhouetteOn({2, 2, 2, 2}, {0, 0, 1, 1}).mean == 0);
}

}  // namespace clusterlab::testing
