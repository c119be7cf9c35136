#include "core/table/summary.hpp"

#include <algorithm>

namespace clusterlab::tables {

Task<Summary> summarise(const Column& column, std::span<const int> rows) {
  Summary summary;
  double origin = 0;  // sums are taken from the first value, so a large offset costs no digits
  double sum = 0;
  for (const int row : rows) {
    co_await Work{8};
    const double value = column.numbers[row];
    if (std::isnan(value)) continue;
    if (summary.count++ == 0) origin = summary.lowest = summary.highest = value;
    summary.lowest = std::min(summary.lowest, value);
    summary.highest = std::max(summary.highest, value);
    sum += value - origin;
  }
  summary.mean = origin + sum / std::max(summary.count, 1);
  const double range = summary.highest - summary.lowest;
  if (range == 0) co_return summary;
  double squares = 0;  // in units of the range, so that tiny values do not vanish
  for (const int row : rows) {
    co_await Work{8};
    const double offset = (column.numbers[row] - summary.mean) / range;
    if (!std::isnan(offset)) squares += offset * offset;
  }
  summary.deviation = range * std::sqrt(squares / (summary.count - 1));
  co_return summary;
}

}  // namespace clusterlab::tables
