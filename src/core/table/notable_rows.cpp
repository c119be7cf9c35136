#include "core/table/notable_rows.hpp"

#include <algorithm>
#include <functional>

namespace clusterlab::tables {
namespace {

/// Keeps the `count` items with the least key, in order. Of equals, the earlier comes first.
template <class Item, class Key>
void keepLeast(std::vector<Item>& kept, const Item& item, int count, Key key) {
  const auto place = std::ranges::upper_bound(kept, std::invoke(key, item), {}, key);
  if (place - kept.begin() >= count) return;
  kept.insert(place, item);
  if (std::ssize(kept) > count) kept.pop_back();
}

BorderlineRow twoLargestShares(const Block& shares, int offset, const Labels& ids) {
  BorderlineRow row{.firstShare = -1, .secondShare = -1};
  for (int cluster = 0; cluster < std::ssize(ids); ++cluster) {
    const double share = shares(offset, cluster);
    if (share > row.firstShare) {
      row.second = std::exchange(row.first, ids[cluster]);
      row.secondShare = std::exchange(row.firstShare, share);
    } else if (share > row.secondShare) {
      row.second = ids[cluster];
      row.secondShare = share;
    }
  }
  return row;
}

}  // namespace

Task<std::vector<std::vector<TypicalRow>>> typicalRows(Segmentation segmentation, int count) {
  const Model& model = segmentation.model();
  const Points& points = *segmentation.prepared->points;
  const Labels labels = co_await labelsAt(points, *segmentation.method, segmentation.step);
  std::vector<std::vector<TypicalRow>> typical(model.size());
  Evaluator evaluator = segmentation.evaluator();
  for (const Rows rows : points.blocks()) {
    const Block& distances = evaluator.distances(rows, model);
    for (int point = rows.begin; point < rows.end(); ++point) {
      const int cluster = model.indexOf(labels[point]);
      if (cluster < 0) continue;
      keepLeast(typical[cluster], {point, distances(point - rows.begin, cluster)}, count,
                &TypicalRow::distance);
    }
    co_await evaluator.work(rows, model);
  }
  co_return typical;
}

Task<std::vector<BorderlineRow>> borderlineRows(Segmentation segmentation, int count) {
  std::vector<BorderlineRow> borderline;
  if (!segmentation.isFuzzy() || segmentation.model().size() < 2) co_return borderline;
  const Model& basis = *segmentation.step.assignment.basis;
  Evaluator evaluator = segmentation.evaluator();
  for (const Rows rows : evaluator.points().blocks()) {
    const Block& shares = evaluator.memberships(rows, basis).shares;
    for (int offset = 0; offset < rows.count; ++offset) {
      BorderlineRow row = twoLargestShares(shares, offset, basis.ids);
      row.point = rows.begin + offset;
      keepLeast(borderline, row, count, &BorderlineRow::lead);
    }
    co_await evaluator.work(rows, basis);
  }
  co_return borderline;
}

}  // namespace clusterlab::tables
