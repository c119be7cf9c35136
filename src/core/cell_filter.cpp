#include "core/cell_filter.hpp"

#include <bit>
#include <cmath>

#include "core/simd.hpp"

namespace clusterlab {
namespace {

/// In both lanes.
Lanes sumOfBoth(Lanes values) { return values + Lanes(values.get(1), values.get(0)); }

/// Leaves out the candidates that lose to one favourite everywhere in the cell, by more than
/// rounding could make up. The two lanes are the two columns.
CenterSet contendersFor(const CellTree::Cell& cell, const Model& model, CenterSet candidates) {
  const Lanes low = loadLanes(cell.low.data());
  const Lanes high = loadLanes(cell.high.data());
  const double* const centers = model.center(0);
  CenterSet improved = 0;
  Lanes reach(HUGE_VAL);  // from the favourite to the farthest corner, squared
  for (CenterSet rest = candidates; rest != 0; rest &= rest - 1) {
    const int index = std::countr_zero(rest);
    const Lanes center = loadLanes(centers + 2 * index);
    const Lanes farthest = xsimd::max(center - low, high - center);
    const Lanes distance = sumOfBoth(farthest * farthest);
    improved |= static_cast<CenterSet>((distance <= reach).mask() & 1U) << index;
    reach = xsimd::min(reach, distance);
  }

  const int favourite = std::bit_width(improved) - 1;
  const Lanes doubt = reach * distanceDoubt + underflowDoubt * underflowDoubt;
  const Lanes own = loadLanes(centers + 2 * favourite);
  for (CenterSet rest = candidates & ~(1U << favourite); rest != 0; rest &= rest - 1) {
    const int index = std::countr_zero(rest);
    const Lanes rival = loadLanes(centers + 2 * index);
    // The difference of two squared distances is linear, so the rival does best in a corner.
    const Lanes corner = xsimd::select(rival > own, high, low);
    const Lanes lead = (corner - rival) * (corner - rival) - (corner - own) * (corner - own);
    candidates ^= static_cast<CenterSet>((sumOfBoth(lead) > doubt).mask() & 1U) << index;
  }
  return candidates;
}

}  // namespace

CellFilter::CellFilter(const CellTree& tree)
    : tree_(&tree),
      labels_(tree.rows.size()),
      sorted_(labels_),
      owners_(tree.cells.size(), noLabel) {}

Task<bool> CellFilter::follow(const Model& model) {
  tied_ = false;
  pending_.push_back({0, allCenters(model)});
  while (!pending_.empty()) co_await visitSome(model);
  co_return tied_;
}

Work CellFilter::visitSome(const Model& model) {
  constexpr int enough = 20'000;
  int effort = 0;
  while (!pending_.empty() && effort < enough) {
    auto [index, candidates] = pending_.back();
    pending_.pop_back();
    const CellTree::Cell& cell = tree_->cells[index];
    effort += 30 * std::popcount(candidates);
    if (!std::has_single_bit(candidates)) candidates = contendersFor(cell, model, candidates);
    const Label owner =
        std::has_single_bit(candidates) ? model.ids[std::countr_zero(candidates)] : noLabel;
    if (owner != noLabel && owner == owners_[index]) continue;
    owners_[index] = owner;
    if (cell.children == 0) {
      labelLeaf(cell, model, candidates);
      effort += cell.count * (8 + 3 * std::popcount(candidates));
    } else {
      pending_.push_back({cell.children + 1, candidates});
      pending_.push_back({cell.children, candidates});
    }
  }
  return {effort};
}

void CellFilter::labelLeaf(const CellTree::Cell& leaf, const Model& model, CenterSet candidates) {
  Nearest nearest;
  if (std::has_single_bit(candidates)) {
    nearest.ids.fill(model.ids[std::countr_zero(candidates)]);
  } else {
    findNearest(tree_->columns(), {leaf.begin, leaf.count}, model, candidates, nearest);
    tied_ = tied_ || nearest.tied;
  }
  Label* const labels = labels_.data();
  Label* const sorted = &sorted_[leaf.begin];
  const int* const rows = &tree_->rows[leaf.begin];
  forDifferences(nearest.ids.data(), sorted, leaf.count,
                 [&](int at) { labels[rows[at]] = sorted[at] = nearest.ids[at]; });
}

}  // namespace clusterlab
