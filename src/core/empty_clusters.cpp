#include "core/empty_clusters.hpp"

#include "core/distance.hpp"

namespace clusterlab {

Labels emptyClusters(const Partition& partition, const Model& model) {
  Labels empty;
  for (const Label id : model.ids) {
    if (partition.sizeOf(id) == 0) empty.push_back(id);
  }
  return empty;
}

Task<Moves> relocateInto(const Labels& empty, Partition& partition, const Model& model) {
  const Points& points = partition.points();
  Moves moves;
  for (const Label target : empty) {
    Move farthest{0, target};
    double largest = -1;
    for (const Rows rows : points.blocks()) {
      Nearest nearest;
      findNearest(points, rows, model, nearest);
      for (int row = rows.begin; row < rows.end(); ++row) {
        const Label id = partition.labels()[row];
        if (id != noLabel && partition.sizeOf(id) == 1) continue;
        const double distance = id == noLabel
                                    ? nearest.distances[row - rows.begin]
                                    : squaredDistance(points, row, model.center(model.indexOf(id)));
        if (distance <= largest) continue;
        largest = distance;
        farthest.row = row;
      }
      co_await distanceWork(points, rows, model.size() + 4);
    }
    partition.move(farthest.row, target);
    moves.push_back(farthest);
  }
  co_return moves;
}

}  // namespace clusterlab
