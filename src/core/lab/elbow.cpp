#include "core/lab/elbow.hpp"

#include "core/lab/validity.hpp"
#include "core/run.hpp"

namespace clusterlab {

Task<Expected<Done>> traceElbow(PointsPtr points, WardTreePtr tree, int most,
                                std::vector<ElbowPoint>& curve) {
  curve.clear();
  const std::vector<int> distinct =
      co_await firstDistinctRows(*points, std::min(most, limits::clusters));
  std::vector<LabelsPtr> partitions;
  for (int k = 1; std::cmp_less_equal(k, distinct.size()); ++k) {
    const auto cut = std::make_shared<const Labels>(co_await cutTree(tree, k));
    const auto result = co_await cluster(points, {.k = k, .start = cut});
    if (!result) co_return std::unexpected(result.error());
    double cutObjective = 0;
    for (int index = 0; index < points->size() - k; ++index) {
      cutObjective += tree->merges[index].increase;
    }
    const double objective = result->last.objective();
    // Where K-Means moved nothing, rounding must not show as a gain or a loss.
    curve.push_back({k, result->last.iteration == 1 ? objective : cutObjective, objective});
    partitions.push_back(result->last.assignment.partition);
    co_await Work{points->size()};
  }
  for (std::size_t index = 0; index < partitions.size(); ++index) {
    Silhouette silhouette;
    if (!co_await measureSilhouette(points, partitions[index], silhouette)) break;
    curve[index].silhouette = silhouette.mean;
  }
  co_return Done{};
}

}  // namespace clusterlab
