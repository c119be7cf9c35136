#include "core/lab/branch_and_bound.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

namespace {

/// Tries every labelling. The sums of squares come from pairs of points, not from means.
double leastByEnumeration(const Matrix& rows, int k) {
  const auto n = static_cast<int>(rows.rows());
  Doubles gaps;
  for (int pair = 0; pair < n * n; ++pair) {
    gaps.push_back((rows.row(pair / n) - rows.row(pair % n)).squaredNorm());
  }
  double least = std::numeric_limits<double>::infinity();
  std::vector<int> labels(n);
  while (labels.back() == 0) {
    double cost = 0;
    for (int row = 0; row < n; ++row) {
      double sum = 0;
      for (int other = 0; other < row; ++other) {
        if (labels[other] == labels[row]) sum += gaps[row * n + other];
      }
      cost += sum / static_cast<double>(std::ranges::count(labels, labels[row]));
    }
    least = std::min(least, cost);
    for (int row = 0; ++labels[row] == k; ++row) labels[row] = 0;
  }
  return least;
}

}  // namespace

TEST_CASE("branch and bound agrees with plain enumeration, even from a poor guess") {
  constexpr int n = 7;
  Random random(11);
  for (int trial = 0; trial < 24; ++trial) {
    CAPTURE(trial);
    const int k = 2 + trial % 2;
    Matrix rows(n, 1 + trial % 3);
    for (double& value : rows.reshaped()) value = random.below(trial < 8 ? 3 : 50);
    if (trial % 4 == 1) rows.array() += 1e9;
    if (trial % 8 == 3) rows.topRows(3).array() += 1e12;
    const Points points(rows);
    BranchAndBound search(points, {0, 1, 2, 3, 4, 5, 6}, k, Labels(n));
    double least = 0;
    for (int added = 0; added < n; ++added) least = drain(search.addPoint());
    CHECK_THAT(least, closeTo(leastByEnumeration(rows, k), 1e-9));
  }
}

}  // namespace clusterlab::testing
