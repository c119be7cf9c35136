#include "core/lab/enumeration.hpp"

#include <cmath>

namespace clusterlab {
namespace {

/// The first way to go on from row `from` so that all k clusters are used.
void completePartition(Labels& labels, int from, int k) {
  const Label highest = *std::max_element(labels.begin(), labels.begin() + from);
  std::fill(labels.begin() + from, labels.end(), 0);
  auto row = labels.rbegin();
  for (int id = k - 1; id > highest; --id) *row++ = static_cast<Label>(id);
}

/// There must be a next one.
void advancePartition(Labels& labels, int k) {
  auto row = labels.end() - 1;
  while (*row == k - 1 || *row > *std::max_element(labels.begin(), row)) --row;
  ++*row;
  completePartition(labels, static_cast<int>(row - labels.begin()) + 1, k);
}

}  // namespace

double partitionCount(int n, int k) {
  if (k == 1) return n > 0 ? 1 : 0;
  std::vector<double> counts(k + 1);
  counts[0] = 1;
  for (int row = 0; row < n && std::isfinite(counts[k]); ++row) {
    for (int used = k; used > 0; --used) counts[used] = used * counts[used] + counts[used - 1];
    counts[0] = 0;
  }
  return counts[k];
}

Task<Expected<Done>> enumerateStarts(PointsPtr points, Options options, Enumeration& enumeration) {
  enumeration = {};
  options.start = startRules().front();
  if (auto runnable = co_await checkRunnable(*points, options); !runnable) {
    co_return std::unexpected(runnable.error());
  }
  const double count = partitionCount(points->size(), options.k);
  if (count > limits::listedPartitions) {
    co_return refuse(ErrorCode::tooLarge, "error.limit.partitions",
                     {{"limit", limits::listedPartitions}});
  }
  enumeration.planned = static_cast<int>(count);
  Labels labels(points->size());
  completePartition(labels, 1, options.k);
  for (int index = 0; index < enumeration.planned; ++index) {
    if (index > 0) advancePartition(labels, options.k);
    const auto start = std::make_shared<const Labels>(labels);
    options.start = start;
    const auto minimum = co_await runInto(enumeration.minima, points, options);
    if (!minimum) co_return std::unexpected(minimum.error());
    enumeration.entries.push_back({start, *minimum});
  }
  co_return Done{};
}

}  // namespace clusterlab
