#include "core/lab/optimum.hpp"

#include "core/lab/branch_and_bound.hpp"

namespace clusterlab {
namespace {

constexpr Seed openingRuns = 100;

/// Begins with the point farthest from the mean. Points far apart force costs early in the search.
Task<std::vector<int>> farthestFirst(const Points& points) {
  std::vector<double> gaps(points.size());
  for (int row = 0; row < points.size(); ++row) {
    gaps[row] = squaredDistance(points, row, points.mean().data());
  }
  std::vector<int> order;
  while (std::cmp_less(order.size(), points.size())) {
    const auto next = static_cast<int>(std::ranges::max_element(gaps) - gaps.begin());
    const Vector place = points.row(next);
    for (int row = 0; row < points.size(); ++row) {
      const double gap = squaredDistance(points, row, place.data());
      gaps[row] = order.empty() ? gap : std::min(gaps[row], gap);
    }
    gaps[next] = -1;
    order.push_back(next);
    co_await distanceWork(points, {0, points.size()}, 2);
  }
  co_return order;
}

Task<Expected<Done>> keepIfBetter(PointsPtr points, Options options, Optimum& optimum) {
  auto result = co_await cluster(std::move(points), std::move(options));
  if (!result) co_return std::unexpected(result.error());
  if (!optimum.best || result->last.objective() < optimum.best->last.objective()) {
    optimum.best = std::move(*result);
  }
  co_return Done{};
}

}  // namespace

Task<Expected<Done>> findOptimum(PointsPtr points, int k, Optimum& optimum, LabelsPtr known) {
  optimum = {};
  if (points->size() > limits::optimumPoints) {
    co_return refuse(ErrorCode::tooLarge, "error.limit.optimum",
                     {{"found", points->size()}, {"limit", limits::optimumPoints}});
  }
  for (Seed seed = 0; seed < openingRuns; ++seed) {
    Options options{.k = k, .seed = seed};
    if (known && seed == 0) options.start = known;
    const auto ran = co_await keepIfBetter(points, std::move(options), optimum);
    if (!ran) co_return ran;
  }

  // NOLINTNEXTLINE(*-unchecked-optional-access): the first run has set it
  const Step& best = optimum.best->last;
  BranchAndBound search(*points, co_await farthestFirst(*points), k, *best.assignment.partition);
  while (optimum.solvedPoints < points->size() && optimum.lowerBound < best.objective()) {
    const double least = co_await search.addPoint();
    optimum.lowerBound = std::min(least, best.objective());
    ++optimum.solvedPoints;
  }
  if (optimum.solvedPoints == points->size()) {
    const auto labels = std::make_shared<const Labels>(search.labels());
    const auto ran = co_await keepIfBetter(points, {.k = k, .start = labels}, optimum);
    if (!ran) co_return ran;
  }
  optimum.lowerBound = best.objective();
  optimum.solvedPoints = points->size();
  optimum.proven = true;
  co_return Done{};
}

}  // namespace clusterlab
