#include "core/lab/validity.hpp"

#include <numeric>

#include "core/distance.hpp"
#include "core/empty_clusters.hpp"
#include "core/limits.hpp"
#include "core/simd.hpp"

namespace clusterlab {
namespace {

/// The clusters that have points, at their means.
Task<Model> occupiedMeans(Partition& partition) {
  Model model(Matrix::Zero(limits::clusters, partition.points().dimensions()));
  for (const Label id : emptyClusters(partition, model)) model.remove(id);
  co_return co_await partition.means(std::move(model));
}

bool isMeasurable(const Points& points, const Model& model) {
  return model.size() > 1 && model.size() < points.size();
}

/// For each of `rows` and each id, the sum of the distances to that cluster's points.
Task<Block> distanceSums(const Points& points, const Labels& labels, Rows rows) {
  constexpr int batch = 16;
  Block sums = Block::Zero(blockRows, limits::clusters);
  Block squares;
  for (int first = 0; first < points.size(); first += batch) {
    const Model others(points.rows().middleRows(first, std::min(batch, points.size() - first)));
    squaredDistances(points, rows, others, squares);
    for (int index = 0; index < others.size(); ++index) {
      double* sum = &sums(0, labels[first + index]);
      const double* square = &squares(0, index);
      for (int i = 0; i < rows.count; i += laneCount) {
        (loadLanes(sum + i) + xsimd::sqrt(loadLanes(square + i))).store_unaligned(sum + i);
      }
    }
    co_await distanceWork(points, rows, batch);
  }
  co_return sums;
}

double silhouetteOf(const Block& sums, int offset, Label own, const Partition& partition,
                    const Model& model) {
  if (partition.sizeOf(own) == 1) return 0;
  const double within = sums(offset, own) / (partition.sizeOf(own) - 1);
  double neighbour = std::numeric_limits<double>::infinity();
  for (const Label id : model.ids) {
    if (id != own) neighbour = std::min(neighbour, sums(offset, id) / partition.sizeOf(id));
  }
  return neighbour == within ? 0 : (neighbour - within) / std::max(neighbour, within);
}

}  // namespace

Task<Expected<Done>> measureSilhouette(PointsPtr points, LabelsPtr labels, Silhouette& silhouette) {
  silhouette = {};
  if (points->size() > limits::silhouettePoints) {
    co_return refuse(ErrorCode::tooLarge, "error.limit.silhouette",
                     {{"found", points->size()}, {"limit", limits::silhouettePoints}});
  }
  Partition partition = co_await partitionOf(*points, *labels, limits::clusters);
  const Model model = co_await occupiedMeans(partition);
  if (!isMeasurable(*points, model)) co_return Done{};
  std::vector<double>& values = silhouette.values;
  for (const Rows rows : points->blocks()) {
    const Block sums = co_await distanceSums(*points, *labels, rows);
    for (int offset = 0; offset < rows.count; ++offset) {
      values.push_back(
          silhouetteOf(sums, offset, (*labels)[rows.begin + offset], partition, model));
    }
  }
  silhouette.mean = std::accumulate(values.begin(), values.end(), 0.0) / points->size();
  co_return Done{};
}

Task<std::optional<double>> calinskiHarabasz(PointsPtr points, LabelsPtr labels) {
  Partition partition = co_await partitionOf(*points, *labels, limits::clusters);
  const Model model = co_await occupiedMeans(partition);
  const std::vector<double> costs = co_await partition.costs(model);
  double within = 0;
  double between = 0;
  for (int index = 0; index < model.size(); ++index) {
    within += costs[index];
    between += partition.sizeOf(model.ids[index]) *
               (model.centers.row(index) - points->mean()).squaredNorm();
  }
  if (!isMeasurable(*points, model) || within == 0) co_return std::nullopt;
  co_return between / (model.size() - 1) / (within / (points->size() - model.size()));
}

}  // namespace clusterlab
