#include "core/membership.hpp"

#include "support/examples.hpp"
#include "support/matchers.hpp"

namespace clusterlab::testing {
namespace {

/// The memberships and the weights for a table of distances, in row order.
std::pair<Doubles, Doubles> sharesAndWeights(const Matrix& table, double m) {
  const auto count = static_cast<int>(table.rows());
  Block distances = Block::Zero(blockRows, table.cols());
  distances.topRows(count) = table;
  Memberships result;
  probabilisticMemberships(distances, count, m, result);
  return {valuesOf(result.shares.topRows(count)), valuesOf(result.weights.topRows(count))};
}

}  // namespace

TEST_CASE("the membership kernel follows Bezdek's formula") {
  const double m = GENERATE(1.1, 1.7, 2.0, 5.0);
  const Matrix table = overlappingGroups(13, 4, 1).array().square();
  Doubles shares;
  Doubles weights;
  for (int row = 0; row < table.rows(); ++row) {
    for (int own = 0; own < table.cols(); ++own) {
      double sum = 0;
      for (int other = 0; other < table.cols(); ++other) {
        sum += std::pow(table(row, own) / table(row, other), 1 / (m - 1));
      }
      shares.push_back(1 / sum);
      weights.push_back(std::pow(sum, -m));
    }
  }
  CHECK_THAT(sharesAndWeights(table, m).first, allCloseTo(shares));
  CHECK_THAT(sharesAndWeights(table, m).second, allCloseTo(weights));
}

TEST_CASE("clusters at distance zero share the whole membership") {
  const double m = GENERATE(1.001, 2.0, 3.0);
  const auto [shares, weights] = sharesAndWeights(Matrix{{0, 4, 0}}, m);
  CHECK(shares == Doubles{0.5, 0, 0.5});
  CHECK_THAT(weights, allCloseTo({std::pow(0.5, m), 0, std::pow(0.5, m)}));
}

TEST_CASE("memberships survive the widest range of distances") {
  const auto [shares, weights] =
      sharesAndWeights(Matrix{{1e-200, 1e200}, {1e-310, 1}}, GENERATE(1.001, 2.0, 3.0));
  CHECK_THAT(shares, allCloseTo({1, 0, 1, 0}));
  CHECK_THAT(weights, allCloseTo({1, 0, 1, 0}));
}

TEST_CASE("at m = 1 the first of the nearest clusters takes all") {
  CHECK(sharesAndWeights(Matrix{{3, 2, 2}, {0, 0, 0}, {5, 4, 1}}, 1).first ==
        Doubles{0, 1, 0, 1, 0, 0, 0, 0, 1});
}

}  // namespace clusterlab::testing
