#include "core/lab/better_move.hpp"

#include "core/evaluator.hpp"
#include "core/hartigan.hpp"

namespace clusterlab {
namespace {

/// Up to here a centre is tried on every point; past it, on each cluster's farthest.
constexpr int mostTargets = 300;

Task<std::optional<Transfer>> mostGainfulTransfer(const Partition& partition, const Model& model) {
  std::optional<Transfer> best;
  for (int row = 0; row < partition.points().size(); ++row) {
    const auto transfer = bestTransfer(partition, model, row);
    if (transfer && (!best || transfer->saving() > best->saving())) best = transfer;
    co_await transferWork(partition.points(), model);
  }
  co_return best;
}

/// The rows to try a centre on, those farthest from their own centre first.
Task<std::vector<int>> relocationTargets(const Partition& partition, const Model& model) {
  const Points& points = partition.points();
  const bool everyPoint = points.size() <= mostTargets;
  std::vector<std::pair<double, int>> farthest(everyPoint ? points.size() : model.size());
  for (int row = 0; row < points.size(); ++row) {
    const int own = model.indexOf(partition.labels()[row]);
    auto& entry = farthest[everyPoint ? row : own];
    entry = std::min(entry, {-squaredDistance(points, row, model.center(own)), row});
    co_await distanceWork(points, {row, 1}, 8);
  }
  std::ranges::sort(farthest);
  std::vector<int> rows;
  for (const auto& [negatedDistance, row] : farthest) {
    if (negatedDistance < 0) rows.push_back(row);
  }
  co_return rows;
}

Task<std::optional<BetterMove>> bestRelocationTo(int row, PointsPtr points, Options options,
                                                 const Step& end) {
  const Model& model = *end.model;
  options.k = model.size();
  std::optional<BetterMove> best;
  double lowest = end.objective() * (1 - leastRelativeGain);
  for (int index = 0; index < model.size(); ++index) {
    Matrix centers = model.centers;
    centers.row(index) = points->row(row);
    options.start = std::make_shared<const Model>(std::move(centers));
    const auto result = co_await cluster(points, options);
    if (!result || result->last.objective() >= lowest) continue;
    lowest = result->last.objective();
    best = {Relocation{model.ids[index], row}, end.objective(), lowest, options.start, options.k};
  }
  co_return best;
}

}  // namespace

Task<std::optional<BetterMove>> findBetterMove(PointsPtr points, Options options, Step end) {
  Labels labels = co_await labelsAt(*points, *options.method, end);
  const Partition partition = co_await partitionOf(*points, labels, options.k);
  if (const auto transfer = co_await mostGainfulTransfer(partition, *end.model)) {
    labels[transfer->row] = transfer->to;
    co_return BetterMove{*transfer, end.objective(), end.objective() - transfer->saving(),
                         std::make_shared<const Labels>(std::move(labels)), options.k};
  }
  const std::vector<int> targets = co_await relocationTargets(partition, *end.model);
  for (const int row : targets) {
    if (auto move = co_await bestRelocationTo(row, points, options, end)) co_return move;
  }
  co_return std::nullopt;
}

}  // namespace clusterlab
