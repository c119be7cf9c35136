#include "core/cell_tree.hpp"

#include <catch_amalgamated.hpp>
#include <numeric>

#include "core/lab/sliced.hpp"
#include "support/examples.hpp"

namespace clusterlab::testing {

TEST_CASE("a cell tree holds each row once, in tight boxes and small leaves") {
  const double coarseness = GENERATE(1e-3, 4, 1e3);  // the last makes all points equal
  const Matrix rows = (overlappingGroups(2500, 2, 1).array() / coarseness).round();
  const Points points(rows);
  int pauses = 0;
  const CellTree tree = inSlices(buildCellTree(points), 10'000, [&] { ++pauses; });
  CHECK(pauses > 10);

  std::vector<int> inLeaves;
  for (const CellTree::Cell& cell : tree.cells) {
    const std::vector members(&tree.rows[cell.begin], &tree.rows[cell.begin] + cell.count);
    for (int column = 0; column < 2; ++column) {
      Doubles values;
      for (const int row : members) values.push_back(rows(row, column));
      CHECK(std::equal(values.begin(), values.end(), &tree.values.coeffRef(cell.begin, column)));
      CHECK(cell.low[column] == std::ranges::min(values));
      CHECK(cell.high[column] == std::ranges::max(values));
    }
    if (cell.children != 0) continue;
    CHECK(cell.count <= blockRows);
    inLeaves.insert(inLeaves.end(), members.begin(), members.end());
  }
  std::ranges::sort(inLeaves);
  std::vector<int> all(points.size());
  std::iota(all.begin(), all.end(), 0);
  CHECK(inLeaves == all);
}

}  // namespace clusterlab::testing
