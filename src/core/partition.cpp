#include "core/partition.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/distance.hpp"
#include "core/limits.hpp"
#include "core/simd.hpp"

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

// Knuth's TwoSum.
[[gnu::always_inline]] inline void addKeepingError(Lanes value, double* rounded, double* error) {
  const Lanes before = loadLanes(rounded);
  const Lanes sum = before + value;
  const Lanes taken = sum - before;
  (loadLanes(error) + ((before - (sum - taken)) + (value - taken))).store_unaligned(error);
  sum.store_unaligned(rounded);
}

// One correction step makes the mean of equal values that value. Dekker's split keeps both
// products exact, as `count` has at most 21 bits.
double meanOfSum(double rounded, double error, int count) {
  const double quotient = (rounded + error) / count;
  const double spread = quotient * (0x1p27 + 1);
  const double high = spread - (spread - quotient);
  const double remainder = (rounded - high * count) - (quotient - high) * count + error;
  return quotient + remainder / count;
}

}  // namespace

Partition::Partition(const Points& points, int k)
    : points_(&points),
      labels_(points.size(), noLabel),
      sizes_(k),
      pairs_((points.dimensions() + 1) / 2),
      sums_(static_cast<std::size_t>(k) * pairs_) {}

void Partition::moveAll(std::span<const int> moved, int first, const Label* labels) {
  const Columns all = points_->columns();
  const int pairs = pairs_;
  // In a loop of their own, the reads wait for memory all at once.
  std::array<Lanes, pairsAtOnce> values;
  for (int pair = 0; pair < pairs; ++pair) {
    const double* const one = all.first + first + 2 * pair * all.stride;
    const double* const other = 2 * pair + 1 < all.dimensions ? one + all.stride : one;
    for (std::size_t i = 0; i < moved.size(); ++i)
      values[i * pairs + pair] = {one[moved[i]], other[moved[i]]};
  }

  Label* const current = &labels_[first];
  int* const sizes = sizes_.data();
  SumPair* const sums = sums_.data();
  const Lanes* point = values.data();
  const auto forPairsOf = [&](Label id, auto change) {
    SumPair* const own = sums + id * pairs;
    change(own[0], point[0]);
#pragma GCC unroll 1
    for (int pair = 1; pair < pairs; ++pair) change(own[pair], point[pair]);
  };
  for (const int offset : moved) {
    const Label to = labels[offset];
    if (const Label from = std::exchange(current[offset], to); from != noLabel) {
      --sizes[from];
      forPairsOf(from, [](SumPair& sum, Lanes value) {
        addKeepingError(-value, sum.rounded.data(), sum.error.data());
        double* const largest = sum.largestRemoved.data();
        xsimd::max(loadLanes(largest), xsimd::abs(value)).store_unaligned(largest);
      });
    }
    ++sizes[to];
    forPairsOf(to, [](SumPair& sum, Lanes value) {
      addKeepingError(value, sum.rounded.data(), sum.error.data());
    });
    point += pairs;
  }
}

void Partition::move(int row, Label to) { relabel({row, 1}, &to); }

int Partition::relabel(Rows rows, const Label* labels) {
  static_assert(2 * pairsAtOnce >= limits::columns);
  const int most = pairsAtOnce / pairs_;
  std::array<int, pairsAtOnce> moved;
  int waiting = 0;
  int changed = 0;
  const auto moveWaiting = [&] {
    moveAll(std::span(moved).first(waiting), rows.begin, labels);
    changed += std::exchange(waiting, 0);
  };
  forDifferences(labels, &labels_[rows.begin], rows.count, [&](int offset) {
    moved[waiting++] = offset;
    if (waiting == most) moveWaiting();
  });
  if (waiting > 0) moveWaiting();
  return changed;
}

// The kept error absorbs one jump in magnitude, but not two (1, 1e50 and 1e100 in one cluster).
bool Partition::lostPrecision() const {
  for (int id = 0; std::cmp_less(id, sizes_.size()); ++id) {
    Lanes largestSum(0);
    Lanes largestRemoved(0);
    for (int pair = 0; pair < pairs_; ++pair) {
      const SumPair& sums = sums_[id * pairs_ + pair];
      const Lanes sum = loadLanes(sums.rounded.data()) + loadLanes(sums.error.data());
      largestSum = xsimd::max(largestSum, xsimd::abs(sum));
      largestRemoved = xsimd::max(largestRemoved, loadLanes(sums.largestRemoved.data()));
    }
    const double limit = 0x1p32 * std::max(largestSum.get(0), largestSum.get(1));
    if (sizes_[id] > 0 && xsimd::any(largestRemoved > Lanes(limit))) return true;
  }
  return false;
}

Task<Model> Partition::means(Model model) {
  co_await center(model);
  co_return model;
}

Task<Done> Partition::center(Model& model) {
  if (lostPrecision()) {
    *this = co_await partitionOf(*points_, labels_, static_cast<int>(sizes_.size()));
  }
  const int d = points_->dimensions();
  for (int index = 0; index < model.size(); ++index) {
    const Label id = model.ids[index];
    for (int column = 0; sizes_[id] > 0 && column < d; ++column) {
      const SumPair& sums = sums_[id * pairs_ + column / 2];
      model.centers(index, column) =
          meanOfSum(sums.rounded[column % 2], sums.error[column % 2], sizes_[id]);
    }
  }
  co_return Done{};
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
