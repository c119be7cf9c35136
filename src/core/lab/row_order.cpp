#include "core/lab/row_order.hpp"

namespace clusterlab {
namespace {

void restoreRowOrder(Assignment& assignment, int rotation) {
  if (!assignment.partition) return;
  const Labels& rotated = *assignment.partition;
  Labels labels(rotated.size());
  const auto shift = static_cast<std::ptrdiff_t>(rotation % rotated.size());
  std::ranges::rotate_copy(rotated, rotated.end() - shift, labels.begin());
  assignment.partition = std::make_shared<const Labels>(std::move(labels));
}

}  // namespace

Task<PointsPtr> rotateRows(PointsPtr points, int rotation) {
  const int n = points->size();
  if (n == 0 || rotation % n == 0) co_return points;
  Matrix rotated(n, points->dimensions());
  for (const Rows rows : points->blocks()) {
    for (int row = rows.begin; row < rows.end(); ++row) {
      rotated.row(row) = points->row((row + rotation % n) % n);
    }
    co_await distanceWork(*points, rows, 4);
  }
  co_return co_await Points::from(std::move(rotated));
}

Task<Expected<Done>> varyRowOrder(PointsPtr points, Options options, std::vector<int> clusterCounts,
                                  int rotations, RowOrderExperiment& experiment) {
  experiment = {.planned = (rotations + 1) * static_cast<int>(clusterCounts.size())};
  if (!std::holds_alternative<const StartRule*>(options.start)) {
    co_return refuse(ErrorCode::invalidOption, "error.row-order.start");
  }
  for (const int k : clusterCounts) experiment.series.push_back({k});
  for (int rotation = 0; rotation <= rotations; ++rotation) {
    const PointsPtr rotated = co_await rotateRows(points, rotation);
    for (RowOrderExperiment::Series& series : experiment.series) {
      options.k = series.k;
      const auto opening = co_await open(*rotated, options);
      if (!opening) co_return std::unexpected(opening.error());
      Options opened = options;
      if (!opening->partition) opened.start = opening->model;
      auto result = co_await cluster(rotated, opened);
      if (!result) co_return std::unexpected(result.error());
      restoreRowOrder(result->last.assignment, rotation);
      const auto minimum = co_await series.minima.record(*points, options, *result);
      if (!minimum) co_return std::unexpected(minimum.error());
      series.results.push_back(*minimum);
      series.starts.push_back(opening->model);
      ++experiment.finished;
    }
  }
  co_return Done{};
}

}  // namespace clusterlab
