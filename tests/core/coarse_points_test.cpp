#include "core/coarse_points.hpp"

#include <catch_amalgamated.hpp>
#include <numeric>

#include "support/examples.hpp"

namespace clusterlab::testing {

TEST_CASE("a coarse margin is never more than the true one, and seldom much less") {
  const int dimensions = GENERATE(1, 3, 4, 22, 256);
  const int k = GENERATE(2, 8, 9, 32);
  const double shift = GENERATE(0.0, 1e9);
  CAPTURE(dimensions, k, shift);
  constexpr int size = 61;
  Matrix rows = overlappingGroups(size + k, dimensions, 11).array() + shift;
  const Model model(rows.bottomRows(k));
  // Ever nearer to the border between two centres.
  for (int row = 0; row < 30; ++row) {
    const double share = 0.5 + std::ldexp(1, -row - 2);
    rows.row(row) = share * model.centers.row(0) + (1 - share) * model.centers.row(1);
  }
  const Points points(rows.topRows(size));
  const CoarsePoints coarse = drain(coarsen(points));
  std::vector<int> picked(size);
  std::iota(picked.rbegin(), picked.rend(), 0);
  CertainNearest nearest{};
  CoarseCenters(coarse, model).findNearest(picked, nearest);

  int close = 0;
  for (int i = 0; i < size; ++i) {
    Eigen::VectorXd distances = (model.centers.rowwise() - rows.row(picked[i])).rowwise().norm();
    int index = 0;
    const double least = distances.minCoeff(&index);
    distances[index] = HUGE_VAL;
    const double margin = distances.minCoeff() - least;
    const double claimed = nearest.margins[i] * coarse.unit;
    CHECK(claimed <= margin);
    if (claimed > 0) CHECK(nearest.ids[i] == index);
    if (claimed > margin - 0.01 * coarse.unit) ++close;
  }
  CHECK(close > size * 9 / 10);
}

}  // namespace clusterlab::testing
