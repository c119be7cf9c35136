#include "core/starts.hpp"

#include <algorithm>
#include <limits>

#include "core/distance.hpp"
#include "core/lab/package_starts.hpp"

namespace clusterlab {
namespace {

bool repeatsOneOf(const Points& points, int row, const std::vector<int>& chosen) {
  return std::ranges::any_of(chosen,
                             [&](int other) { return points.row(row) == points.row(other); });
}

Work comparisonWork(const Points& points, const std::vector<int>& chosen) {
  return distanceWork(points, {0, 2}, static_cast<int>(chosen.size()) + 1);
}

ModelPtr centersAt(const Points& points, const std::vector<int>& rows) {
  return std::make_shared<const Model>(points.rows()(rows, Eigen::placeholders::all));
}

Task<Expected<Start>> randomPartition(const Points& points, int k, Random random) {
  Labels labels(points.size(), noLabel);
  for (Label id = 0; id < k;) {
    Label& label = labels[random.below(points.size())];
    if (label == noLabel) label = id++;
  }
  for (const Rows rows : points.blocks()) {
    for (Label& label : std::span(labels).subspan(rows.begin, rows.count)) {
      if (label == noLabel) label = static_cast<Label>(random.below(k));
    }
    co_await Work{std::int64_t{8} * rows.count};
  }
  co_return std::make_shared<const Labels>(std::move(labels));
}

Task<Expected<Start>> randomPoints(const Points& points, int k, Random random) {
  std::vector<int> chosen;
  while (std::cmp_less(chosen.size(), k)) {
    const int row = random.below(points.size());
    if (!repeatsOneOf(points, row, chosen)) chosen.push_back(row);
    co_await comparisonWork(points, chosen);
  }
  co_return centersAt(points, chosen);
}

/// The index at which the running sum of `weights` passes `target`, which is left as the rest.
int passingIndex(std::span<const double> weights, double& target) {
  int index = 0;
  for (int i = 0; std::cmp_less(i, weights.size()); ++i) {
    if (weights[i] == 0) continue;
    index = i;
    if (target < weights[i]) break;
    target -= weights[i];
  }
  return index;
}

// Arthur and Vassilvitskii 2007, without greedy trials.
Task<Expected<Start>> kMeansPlusPlus(const Points& points, int k, Random random) {
  std::vector<int> chosen{random.below(points.size())};
  std::vector<double> weights(points.size(), std::numeric_limits<double>::infinity());
  std::vector<double> blockWeights;
  Block distances;
  while (std::cmp_less(chosen.size(), k)) {
    const Model latest(points.row(chosen.back()));
    blockWeights.clear();
    double total = 0;
    for (const Rows rows : points.blocks()) {
      squaredDistances(points, rows, latest, distances);
      Eigen::Map<Eigen::ArrayXd> block(&weights[rows.begin], rows.count);
      block = block.min(distances.col(0).head(rows.count));
      total += blockWeights.emplace_back(block.sum());
      co_await distanceWork(points, rows, 2);
    }
    double target = random.uniform() * total;
    const Rows rows = *Blocks{points.size(), passingIndex(blockWeights, target) * blockRows};
    chosen.push_back(rows.begin +
                     passingIndex(std::span(weights).subspan(rows.begin, rows.count), target));
  }
  co_return centersAt(points, chosen);
}

Task<Expected<Start>> firstRows(const Points& points, int k, Random /*unused*/) {
  co_return centersAt(points, co_await firstDistinctRows(points, k));
}

Task<Expected<Start>> spssStyle(const Points& points, int k, Random /*unused*/) {
  co_return centersAt(points, co_await spssStyleRows(points, k));
}

constexpr StartRule plusPlusRule{"kmeans++", true, kMeansPlusPlus};
constexpr StartRule randomPartitionRule{"random-partition", true, randomPartition};
constexpr StartRule randomPointsRule{"random-points", true, randomPoints};
constexpr StartRule firstRowsRule{"first-rows", false, firstRows};
constexpr StartRule spssRule{"spss", false, spssStyle};
constexpr StartRule wardRule{"ward", false, wardStart};

}  // namespace

std::span<const StartRule* const> startRules() {
  static constexpr std::array table{
      &plusPlusRule, &randomPartitionRule, &randomPointsRule, &firstRowsRule, &spssRule, &wardRule};
  return table;
}

const StartRule* startRuleNamed(std::string_view id) {
  const auto found = std::ranges::find(startRules(), id, &StartRule::id);
  return found == startRules().end() ? nullptr : *found;
}

Task<std::vector<int>> firstDistinctRows(const Points& points, int wanted) {
  std::vector<int> chosen;
  for (int row = 0; row < points.size() && std::cmp_less(chosen.size(), wanted); ++row) {
    if (!repeatsOneOf(points, row, chosen)) chosen.push_back(row);
    co_await comparisonWork(points, chosen);
  }
  co_return chosen;
}

}  // namespace clusterlab
