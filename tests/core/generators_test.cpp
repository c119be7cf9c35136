#include "core/generators.hpp"

#include <catch_amalgamated.hpp>

#include "support/examples.hpp"

namespace clusterlab::testing {

TEST_CASE("a generator's points depend on the seed, and more points extend fewer") {
  for (const Generator* generator : generators()) {
    CAPTURE(generator->id);
    const auto draw = [&](int size, Seed seed) {
      return drain(generate(*generator, size, generator->standardGroups, seed));
    };
    CHECK(valuesOf(draw(20, 1)) == valuesOf(draw(30, 1).topRows(20)));
    CHECK(valuesOf(draw(20, 1)) != valuesOf(draw(20, 2)));
  }
}

TEST_CASE("generated coordinates have two decimals and lie around the square from 0 to 100") {
  const int groups = GENERATE(1, mostGroups);
  for (const Generator* generator : generators()) {
    CAPTURE(generator->id, groups);
    Doubles values = valuesOf(drain(generate(*generator, 50, groups, 1)));
    REQUIRE(values.size() == 100);
    CHECK(std::ranges::all_of(values,
                              [](double value) { return value == std::round(value * 100) / 100; }));
    std::ranges::sort(values);
    CHECK(values[10] > -10);
    CHECK(values[90] < 110);
    CHECK(values[90] - values[10] > 3);
  }
}

TEST_CASE("points of one generating group lie nearer to each other than to the other group") {
  for (const Generator* generator : generators()) {
    if (generator->id != "blobs" && generator->id != "unequal" && generator->id != "noisy")
      continue;
    CAPTURE(generator->id);
    const Matrix rows = drain(generate(*generator, 44, 2, 1));
    const Labels groups = generatingGroups(*generator, 44, 2);
    const auto firstOf = [&](int group) {
      return rows.row(std::ranges::find(groups, group) - groups.begin());
    };
    int misplaced = 0;
    for (int row = 0; row < 44; ++row) {
      if (groups[row] == noLabel) continue;
      const double own = (rows.row(row) - firstOf(groups[row])).norm();
      misplaced += own > (rows.row(row) - firstOf(1 - groups[row])).norm() ? 1 : 0;
    }
    CHECK(misplaced <= 4);
    CHECK(std::ranges::count(groups, noLabel) == (generator->id == "noisy" ? 4 : 0));
  }
}

}  // namespace clusterlab::testing
