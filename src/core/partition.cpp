#include "core/partition.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>

#include "core/distance.hpp"
#include "core/limits.hpp"

namespace clusterlab {
namespace {

using PerCluster = std::array<double, limits::clusters>;

PerCluster blockCosts(const Points& points, Rows rows, const Labels& labels, const Model& model) {
  std::array<const double*, limits::clusters> centerOf{};
  for (int index = 0; index < model.size(); ++index) {
    centerOf[model.ids[index]] = model.center(index);
  }
  Nearest nearest;
  if (std::ranges::contains(std::span(labels).subspan(rows.begin, rows.count), noLabel)) {
    findNearest(points, rows, model, nearest);
  }
  PerCluster costs{};
  for (int row = rows.begin; row < rows.end(); ++row) {
    const Label id = labels[row] == noLabel ? nearest.ids[row - rows.begin] : labels[row];
    costs[id] += squaredDistance(points, row, centerOf[id]);
  }
  return costs;
}

}  // namespace

// Knuth's TwoSum.
void Partition::Sum::add(double value) {
  const double sum = rounded + value;
  const double taken = sum - rounded;
  error += (rounded - (sum - taken)) + (value - taken);
  rounded = sum;
}

// One correction step makes the mean of equal values that value. Dekker's split keeps both
// products exact, as `count` has at most 21 bits.
double Partition::Sum::dividedBy(int count) const {
  const double quotient = (rounded + error) / count;
  const double spread = quotient * (0x1p27 + 1);
  const double high = spread - (spread - quotient);
  const double remainder = (rounded - high * count) - (quotient - high) * count + error;
  return quotient + remainder / count;
}

Partition::Partition(const Points& points, int k)
    : points_(&points),
      labels_(points.size(), noLabel),
      sizes_(k),
      sums_(static_cast<std::size_t>(k) * points.dimensions()),
      largestRemoved_(k) {}

void Partition::enter(int row, Label id) {
  const int d = points_->dimensions();
  for (int column = 0; column < d; ++column) sums_[id * d + column].add((*points_)(row, column));
}

void Partition::move(int row, Label to) {
  if (const Label from = labels_[row]; from != noLabel) {
    const int d = points_->dimensions();
    for (int column = 0; column < d; ++column) {
      const double value = (*points_)(row, column);
      sums_[from * d + column].add(-value);
      largestRemoved_[from] = std::max(largestRemoved_[from], std::abs(value));
    }
    --sizes_[from];
  }
  enter(row, to);
  ++sizes_[to];
  labels_[row] = to;
}

int Partition::relabel(Rows rows, const Label* labels) {
  int changed = 0;
  const Label* current = &labels_[rows.begin];
  for (int first = 0; first < rows.count; first += tileRows) {
    const int end = std::min(first + tileRows, rows.count);
    const bool wholeTile = end == first + tileRows;
    if (wholeTile && std::memcmp(labels + first, current + first, tileRows) == 0) continue;
    for (int offset = first; offset < end; ++offset) {
      if (labels[offset] == current[offset]) continue;
      move(rows.begin + offset, labels[offset]);
      ++changed;
    }
  }
  return changed;
}

// The kept error absorbs one jump in magnitude, but not two (1, 1e50 and 1e100 in one cluster).
bool Partition::lostPrecision() const {
  const int d = points_->dimensions();
  for (int id = 0; std::cmp_less(id, sizes_.size()); ++id) {
    double largestSum = 0;
    for (const Sum& sum : std::span(sums_).subspan(static_cast<std::size_t>(id) * d, d)) {
      largestSum = std::max(largestSum, std::abs(sum.rounded + sum.error));
    }
    if (sizes_[id] > 0 && largestRemoved_[id] > 0x1p32 * largestSum) return true;
  }
  return false;
}

Task<Model> Partition::means(Model model) {
  if (lostPrecision()) {
    std::ranges::fill(sums_, Sum{});
    std::ranges::fill(largestRemoved_, 0);
    for (const Rows rows : points_->blocks()) {
      for (int row = rows.begin; row < rows.end(); ++row) {
        if (labels_[row] != noLabel) enter(row, labels_[row]);
      }
      co_await distanceWork(*points_, rows, 4);
    }
  }
  const int d = points_->dimensions();
  for (int index = 0; index < model.size(); ++index) {
    const Label id = model.ids[index];
    for (int column = 0; sizes_[id] > 0 && column < d; ++column) {
      model.centers(index, column) = sums_[id * d + column].dividedBy(sizes_[id]);
    }
  }
  co_return model;
}

Task<std::vector<double>> Partition::costs(const Model& model) const {
  std::vector<double> total(model.size());
  for (const Rows rows : points_->blocks()) {
    const PerCluster block = blockCosts(*points_, rows, labels_, model);
    for (int index = 0; index < model.size(); ++index) total[index] += block[model.ids[index]];
    co_await distanceWork(*points_, rows, 3);
  }
  co_return total;
}

Task<Partition> partitionOf(const Points& points, const Labels& labels, int k) {
  Partition partition(points, k);
  for (const Rows rows : points.blocks()) {
    partition.relabel(rows, &labels[rows.begin]);
    co_await distanceWork(points, rows, 6);
  }
  co_return partition;
}

}  // namespace clusterlab
