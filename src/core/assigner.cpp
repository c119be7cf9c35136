#include "core/assigner.hpp"

namespace clusterlab {
namespace {

/// With fewer points in the plane, measuring them all is as quick as a walk through the tree.
constexpr int fewestPointsForCells = 1000;
/// A run that ends at once should not pay for a tree.
constexpr int passesBeforeBuilding = 2;

}  // namespace

Task<const Labels*> Assigner::followCenters(const Points& points, const Model& model) {
  if (points.dimensions() != 2) {
    if (!margins_) margins_.emplace(points);
    tied_ = co_await margins_->follow(model);
    co_return &margins_->labels();
  }
  if (tree_->cells.empty()) {
    if (++plainPasses_ <= passesBeforeBuilding) co_return nullptr;
    *tree_ = co_await buildCellTree(points);
  }
  if (!filter_) filter_.emplace(*tree_);
  tied_ = co_await filter_->follow(model);
  co_return &filter_->labels();
}

Task<int> Assigner::assign(Partition& partition, const Model& model) {
  const Points& points = partition.points();
  tied_ = false;
  const Labels* known = nullptr;
  if (points.dimensions() != 2 || points.size() >= fewestPointsForCells) {
    known = co_await followCenters(points, model);
  }
  int changed = 0;
  for (const Rows rows : points.blocks()) {
    int moved = 0;
    if (known != nullptr) {
      moved = partition.relabel(rows, &(*known)[rows.begin]);
    } else {
      Nearest nearest;
      findNearest(points, rows, model, nearest);
      tied_ = tied_ || nearest.tied;
      moved = partition.relabel(rows, nearest.ids.data());
      co_await distanceWork(points, rows, model.size());
    }
    changed += moved;
    co_await Work{rows.count / 4 + distanceWork(points, {0, moved}, 8).amount};
  }
  co_return changed;
}

}  // namespace clusterlab
