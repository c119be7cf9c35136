#include "core/cell_tree.hpp"

#include <bit>
#include <cmath>
#include <numeric>
#include <span>

#include "core/simd.hpp"

namespace clusterlab {
namespace {

/// Small leaves save distances in every pass, and large ones save levels of building.
constexpr int mostRowsInLeaf = 64;

/// The points whose value lies below `at` go to the first child.
struct CellCut {
  const double* values;
  double at;
};

Lanes pointInSlot(const CellTree& tree, int slot) {
  return {tree.values(slot, 0), tree.values(slot, 1)};
}

/// Through the mean of a few points, across their wider extent. A cut only affects the speed.
CellCut cutFor(const CellTree& tree, const CellTree::Cell& cell) {
  constexpr int samples = 8;
  Lanes low(HUGE_VAL);
  Lanes high(-HUGE_VAL);
  Lanes sum(0);
  for (int i = 0; i < samples; ++i) {
    const Lanes point = pointInSlot(tree, cell.begin + (2 * i + 1) * cell.count / (2 * samples));
    low = xsimd::min(low, point);
    high = xsimd::max(high, point);
    sum += point;
  }
  const Lanes extent = high - low;
  const int column = extent.get(1) > extent.get(0) ? 1 : 0;
  return {tree.values.col(column).data(), sum.get(column) / samples};
}

/// Carries Lomuto's partition on over the slots from `first` to `end`. Takes and returns the end of
/// those that lie below the cut.
int gatherBelow(CellTree& tree, CellCut cut, int below, int first, int end) {
  int* const rows = tree.rows.data();
  double* const xs = tree.values.col(0).data();
  double* const ys = tree.values.col(1).data();
  for (; first < end; first += wordBits) {
    std::uint64_t bits = bitsWhere(std::min(wordBits, end - first),
                                   [=](int i) { return cut.values[first + i] < cut.at; });
    for (; bits != 0; bits &= bits - 1, ++below) {
      const int slot = first + std::countr_zero(bits);
      std::swap(rows[below], rows[slot]);
      std::swap(xs[below], xs[slot]);
      std::swap(ys[below], ys[slot]);
    }
  }
  return below;
}

/// The boxes of the cell's children are known.
void fitBox(const CellTree& tree, CellTree::Cell& cell) {
  Lanes low(HUGE_VAL);
  Lanes high(-HUGE_VAL);
  const auto include = [&](Lanes from, Lanes to) {
    low = xsimd::min(low, from);
    high = xsimd::max(high, to);
  };
  if (cell.children == 0) {
    for (int slot = cell.begin; slot < cell.begin + cell.count; ++slot) {
      include(pointInSlot(tree, slot), pointInSlot(tree, slot));
    }
  } else {
    for (const CellTree::Cell& child : std::span(tree.cells).subspan(cell.children, 2)) {
      include(loadLanes(child.low.data()), loadLanes(child.high.data()));
    }
  }
  low.store_unaligned(cell.low.data());
  high.store_unaligned(cell.high.data());
}

}  // namespace

Task<CellTree> buildCellTree(const Points& points) {
  constexpr int rowsAtOnce = 8 * blockRows;
  CellTree tree;
  tree.rows.reserve(points.size());
  tree.values.resize(points.size() + tileRows, 2);
  tree.values.bottomRows(tileRows).setZero();
  for (const Rows rows : points.blocks()) {
    tree.rows.resize(rows.end());
    std::iota(tree.rows.begin() + rows.begin, tree.rows.end(), rows.begin);
    for (const int column : {0, 1}) {
      std::copy_n(points.column(column) + rows.begin, rows.count, &tree.values(rows.begin, column));
    }
    co_await Work{std::int64_t{8} * rows.count};
  }
  tree.cells.reserve(1 + 4 * points.size() / mostRowsInLeaf);
  tree.cells.push_back({.count = points.size()});

  // Depth first, so that a cell's points are still in the cache when its children need them.
  std::vector<int> path{0};
  while (!path.empty()) {
    CellTree::Cell& cell = tree.cells[path.back()];
    const int begin = cell.begin;
    const int count = cell.count;
    const int end = begin + count;
    if (cell.children != 0 || count <= mostRowsInLeaf) {
      fitBox(tree, cell);
      path.pop_back();
      co_await Work{std::int64_t{4} * mostRowsInLeaf};
      continue;
    }
    const CellCut cut = cutFor(tree, cell);
    int below = begin;
    for (int slot = begin; slot < end; slot += rowsAtOnce) {
      const int step = std::min(rowsAtOnce, end - slot);
      below = gatherBelow(tree, cut, below, slot, slot + step);
      co_await Work{std::int64_t{8} * step};
    }
    // No cut parts equal points, and any halves of them will do.
    const int first = below == begin || below == end ? count / 2 : below - begin;
    cell.children = static_cast<int>(tree.cells.size());
    path.insert(path.end(), {cell.children + 1, cell.children});
    tree.cells.push_back({.begin = begin, .count = first});
    tree.cells.push_back({.begin = begin + first, .count = count - first});
  }
  co_return tree;
}

}  // namespace clusterlab
