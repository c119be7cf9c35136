#include "core/random.hpp"

#include <array>

#include "support/matchers.hpp"

namespace clusterlab::testing {

TEST_CASE("Random gives SplitMix64's published outputs") {
  Random random(1234567);
  for (const std::uint64_t expected :
       {6457827717110365317ULL, 3203168211198807973ULL, 9817491932198370423ULL,
        4593380528125082431ULL, 16408922859458223821ULL}) {
    CHECK(random.bits() == expected);
  }
  CHECK(Random(0).bits() == 0xE220A8397B1DCDAFULL);
}

TEST_CASE("Random's whole numbers have the published counts") {
  // From Rosetta Code's task on SplitMix64.
  Random random(987654321);
  std::array<int, 5> counts{};
  for (int i = 0; i < 100'000; ++i) ++counts.at(random.below(5));
  CHECK(counts == std::array{20027, 19892, 20073, 19978, 20030});
}

TEST_CASE("Random's normal numbers have mean 0 and variance 1") {
  constexpr int draws = 20'000;
  Random random(1);
  double mean = 0;
  double variance = 0;
  for (int i = 0; i < draws; ++i) {
    const double value = random.normal();
    mean += value / draws;
    variance += value * value / draws;
  }
  CHECK_THAT(mean, closeTo(0, 0.03));
  CHECK_THAT(variance, closeTo(1, 0.04));
}

}  // namespace clusterlab::testing
