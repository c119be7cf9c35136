#include "core/lab/pairing.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("the cheapest pairing is that of the best permutation") {
  Random random(5);
  for (int trial = 0; trial < 20; ++trial) {
    Matrix costs(4, 4);
    for (double& cost : costs.reshaped()) cost = random.below(9) - 4;
    const auto total = [&](const std::vector<int>& partners) {
      double sum = 0;
      for (int row = 0; row < 4; ++row) sum += costs(row, partners[row]);
      return sum;
    };
    std::vector<int> order{0, 1, 2, 3};
    const std::vector<int> found = cheapestPairing(costs);
    REQUIRE(std::ranges::is_permutation(found, order));
    double least = total(order);
    while (std::ranges::next_permutation(order).found) least = std::min(least, total(order));
    CHECK(total(found) == least);
  }
}

}  // namespace clusterlab::testing
