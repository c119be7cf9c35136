#include "core/assigner.hpp"

namespace clusterlab {
namespace {

/// With fewer points in the plane, measuring them all is as quick as a walk through the tree.
constexpr int fewestPointsForCells = 1000;
/// The first step should show at once, and Hartigan needs no second.
constexpr int passesBeforeBuilding = 1;
constexpr int valuesAtOnce = 16'384;

}  // namespace

Task<const Labels*> Assigner::followCenters(const Points& points, const Model& model) {
  auto& [tree, coarse] = *index_;
  if (points.dimensions() != 2) {
    if (coarse.rows.size() == 0) coarse = co_await coarsen(points);
    if (!margins_) margins_.emplace(points, coarse);
    tied_ = co_await margins_->follow(model);
    co_return &margins_->labels();
  }
  if (tree.cells.empty()) {
    if (++plainPasses_ <= passesBeforeBuilding) co_return nullptr;
    tree = co_await buildCellTree(points);
  }
  if (!filter_) filter_.emplace(tree);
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
  // Few labels change late in a run, and long stretches let many moves be made together.
  const int stretch =
      known == nullptr ? blockRows : std::max(blockRows, valuesAtOnce / points.dimensions());
  int changed = 0;
  for (int first = 0; first < points.size(); first += stretch) {
    const Rows rows{first, std::min(stretch, points.size() - first)};
    const int moved = known == nullptr ? measureAll(partition, rows, model)
                                       : partition.relabel(rows, &(*known)[first]);
    changed += moved;
    co_await Work{
        (known == nullptr ? distanceWork(points, rows, model.size()).amount : rows.count / 4) +
        distanceWork(points, {0, moved}, 8).amount};
  }
  co_return changed;
}

int Assigner::measureAll(Partition& partition, Rows rows, const Model& model) {
  Nearest nearest;
  findNearest(partition.points(), rows, model, nearest);
  tied_ = tied_ || nearest.tied;
  return partition.relabel(rows, nearest.ids.data());
}

}  // namespace clusterlab
