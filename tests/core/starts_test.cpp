#include "core/starts.hpp"

#include <set>

#include "support/examples.hpp"
#include "support/matchers.hpp"

namespace clusterlab::testing {
namespace {

Start startChosenBy(std::string_view rule, const Points& points, int k, Seed seed) {
  return drain(startRuleNamed(rule)->choose(points, k, Random(seed))).value();
}

Doubles centersChosenBy(std::string_view rule, const Points& points, int k, Seed seed) {
  return valuesOf(std::get<ModelPtr>(startChosenBy(rule, points, k, seed))->centers);
}

/// The labels or the centres.
Doubles contentOf(const Start& start) {
  if (const auto* model = std::get_if<ModelPtr>(&start)) return valuesOf((*model)->centers);
  const Labels& labels = *std::get<LabelsPtr>(start);
  return {labels.begin(), labels.end()};
}

}  // namespace

TEST_CASE("every start rule gives k different clusters among many duplicates") {
  const PointsPtr points = pointsOnLine({4, 4, 4, 4, 4, 4, 7, 4, 4, 9});
  for (const StartRule* rule : startRules()) {
    for (Seed seed = 0; seed < 10; ++seed) {
      CAPTURE(rule->id, seed);
      const Doubles content = contentOf(startChosenBy(rule->id, *points, 3, seed));
      CHECK(std::set(content.begin(), content.end()).size() == 3);
    }
  }
}

TEST_CASE("a start rule depends on the seed exactly if it says so") {
  const PointsPtr points = dataSet("ruspini");
  for (const StartRule* rule : startRules()) {
    CAPTURE(rule->id);
    const auto withSeed = [&](Seed seed) {
      return contentOf(startChosenBy(rule->id, *points, 4, seed));
    };
    CHECK(withSeed(1) == withSeed(1));
    CHECK((withSeed(1) != withSeed(2)) == rule->usesSeed);
  }
}

TEST_CASE("first rows skips repeated rows") {
  const PointsPtr points = pointsOf(Matrix{{1, 2}, {1, 2}, {1, 3}, {1, 2}, {0, 0}, {5, 5}});
  CHECK(centersChosenBy("first-rows", *points, 3, 1) == Doubles{1, 2, 1, 3, 0, 0});
}

TEST_CASE("a random partition labels all points about evenly") {
  const Doubles labels =
      contentOf(startChosenBy("random-partition", *pointsOf(overlappingGroups(900, 1, 1)), 3, 1));
  // Four standard deviations of a binomial count.
  for (const int id : {0, 1, 2}) CHECK(std::abs(std::ranges::count(labels, id) - 300) < 57);
  CHECK_FALSE(std::ranges::contains(labels, noLabel));
}

TEST_CASE("k-means++ draws by squared distance, and random points evenly") {
  const PointsPtr points = pointsOnLine({0, 1, 3});
  const auto shareOfNearPair = [&](std::string_view rule) {
    constexpr int draws = 600;
    double count = 0;
    for (Seed seed = 0; seed < draws; ++seed) {
      if (std::ranges::max(centersChosenBy(rule, *points, 2, seed)) == 1) ++count;
    }
    return count / draws;
  };
  // 1 follows 0 with 1/10, and 0 follows 1 with 1/5. Plain distances would give 0.19 in all.
  CHECK_THAT(shareOfNearPair("kmeans++"), closeTo((0.1 + 0.2) / 3, 0.04));
  CHECK_THAT(shareOfNearPair("random-points"), closeTo(1.0 / 3, 0.06));
}

TEST_CASE("k-means++ finds lone points in later blocks") {
  Doubles values(2 * blockRows + 5);
  values[blockRows + 3] = 1;
  values.back() = 2;
  Doubles centers = centersChosenBy("kmeans++", *pointsOnLine(values), 3, 1);
  std::ranges::sort(centers);
  CHECK(centers == Doubles{0, 1, 2});
}

}  // namespace clusterlab::testing
