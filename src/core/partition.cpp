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

/// Holds what moves need in local copies. After each store of a label, which is a byte, the
/// compiler would have to read the partition's own fields again.
class Partition::Mover {
 public:
  explicit Mover(Partition& partition)
      : points_(partition.points_->columns()),
        pairs_(partition.pairs_),
        sums_(partition.sums_.data()),
        sizes_(partition.sizes_.data()),
        labels_(partition.labels_.data()) {}

  [[gnu::always_inline]] void move(int row, Label to) const {
    const Label from = std::exchange(labels_[row], to);
    shiftSums(row, from, to);
    if (from != noLabel) --sizes_[from];
    ++sizes_[to];
  }

  /// The point leaves no sum if `from` is `noLabel`.
  [[gnu::always_inline]] void shiftSums(int row, Label from, Label to) const {
    const double* const values = points_.first + row;
    const int last = points_.dimensions - 1;
    shiftPair({values[0], values[std::min(1, last) * points_.stride]}, 0, from, to);
    for (int pair = 1; pair < pairs_; ++pair) {
      const int second = std::min(2 * pair + 1, last);
      shiftPair({values[2 * pair * points_.stride], values[second * points_.stride]}, pair, from,
                to);
    }
  }

 private:
  [[gnu::always_inline]] void shiftPair(Lanes value, int pair, Label from, Label to) const {
    if (from != noLabel) {
      SumPair& left = sums_[from * pairs_ + pair];
      addKeepingError(-value, left.rounded.data(), left.error.data());
      double* const largest = left.largestRemoved.data();
      xsimd::max(loadLanes(largest), xsimd::abs(value)).store_unaligned(largest);
    }
    SumPair& entered = sums_[to * pairs_ + pair];
    addKeepingError(value, entered.rounded.data(), entered.error.data());
  }

  Columns points_;
  int pairs_;
  SumPair* sums_;
  int* sizes_;
  Label* labels_;
};

void Partition::move(int row, Label to) { relabel({row, 1}, &to); }

int Partition::relabel(Rows rows, const Label* labels) {
  const Mover mover(*this);
  int changed = 0;
  forDifferences(labels, &labels_[rows.begin], rows.count, [&](int offset) {
    mover.move(rows.begin + offset, labels[offset]);
    ++changed;
  });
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
    std::ranges::fill(sums_, SumPair{});
    for (const Rows rows : points_->blocks()) {
      for (int row = rows.begin; row < rows.end(); ++row) {
        if (labels_[row] != noLabel) Mover(*this).shiftSums(row, noLabel, labels_[row]);
      }
      co_await distanceWork(*points_, rows, 4);
    }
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
