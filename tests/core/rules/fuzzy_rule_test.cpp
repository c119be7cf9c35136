#include "core/rules/fuzzy_rule.hpp"

#include <catch_amalgamated.hpp>

namespace clusterlab::rules {

TEST_CASE("Rules have the weighted mean and deviation of the memberships on each variable") {
  const Points points(Matrix{{0, 7}, {1, 7}, {2, 7}});
  const auto model = std::make_shared<const Model>(Matrix{{0, 7}, {2, 7}});
  const Step step{.model = model, .assignment = {.basis = model}};

  // u² of the first cluster is 1, 1/4 and 0: the mean is 1/5, the variance (1/25 + 4/25) / (5/4).
  const Rules soft = drain(projectClusters(points, *methodNamed("fcm"), step, {0.1, 0.1}));
  REQUIRE(soft.size() == 2);
  CHECK(soft[0].sets[0].center == Catch::Approx(0.2));
  CHECK(soft[0].sets[0].width == Catch::Approx(0.4));
  CHECK(soft[1].sets[0].center == Catch::Approx(1.8));
  CHECK(soft[1].conclusion == 1);
  CHECK(soft[0].sets[1].center == 7);
  CHECK(soft[0].sets[1].width == 0.1);

  // The tie goes to the first cluster.
  const Rules crisp = drain(projectClusters(points, *methodNamed("kmeans"), step, {0.1, 0.1}));
  CHECK(crisp[0].sets[0].center == 0.5);
  CHECK(crisp[0].sets[0].width == 0.5);
  CHECK(drain(projectClusters(points, *methodNamed("fcm"), {.model = model}, {1, 1})).empty());
}

TEST_CASE("Rules fire with the geometric mean of their degrees") {
  const Rule rule{{{0, 1}, {10, 2}}};
  CHECK(rule.strength(std::array{0.0, 10.0}) == 1);
  // One and three widths away: the root of e^(−1/2) · e^(−9/2).
  CHECK(rule.strength(std::array{1.0, 4.0}) == Catch::Approx(std::exp(-2.5)));
}

}  // namespace clusterlab::rules
