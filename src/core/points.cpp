#include "core/points.hpp"

#include <functional>

#include "core/simd.hpp"

namespace clusterlab {
namespace {

/// Combines `term` of each value, in several chains at once. `neutral` is a value whose term
/// changes nothing.
template <class Term, class Combine>
double foldColumn(const double* values, int count, double neutral, Term term, Combine combine) {
  std::array<double, tileRows> last{};
  last.fill(neutral);
  const int whole = count - count % tileRows;
  std::copy(values + whole, values + count, last.begin());
  Tile chains;
  for (int i = 0; i < tileVectors; ++i) chains[i] = term(loadLanes(&last[i * laneCount]));
  for (const double* tile = values; tile < values + whole; tile += tileRows) {
    for (int i = 0; i < tileVectors; ++i) {
      chains[i] = combine(chains[i], term(loadLanes(tile + i * laneCount)));
    }
  }
  const Lanes both = combine(combine(chains[0], chains[1]), combine(chains[2], chains[3]));
  return combine(Lanes(both.get(0)), Lanes(both.get(1))).get(0);
}

}  // namespace

Points::Points(Eigen::Index size, Eigen::Index dimensions)
    : size_(static_cast<int>(size)),
      columns_(size + tileRows, dimensions),
      lowest_(Vector::Zero(dimensions)),
      highest_(lowest_),
      mean_(lowest_) {
  columns_.bottomRows(tileRows).setZero();
}

Points::Points(const Eigen::Ref<const Matrix>& rows) : Points(rows.rows(), rows.cols()) {
  for (const Rows block : blocks()) copyBlock(rows, block);
  for (int index = 0; index < dimensions(); ++index) measureColumn(index);
}

Task<PointsPtr> Points::from(Matrix rows) {
  Points points(rows.rows(), rows.cols());
  for (const Rows block : points.blocks()) {
    points.copyBlock(rows, block);
    co_await Work{4 * block.count * rows.cols()};
  }
  for (int index = 0; index < points.dimensions(); ++index) {
    points.measureColumn(index);
    co_await Work{4 * rows.rows()};
  }
  co_return std::make_shared<const Points>(std::move(points));
}

Task<PointsPtr> Points::spliced(std::vector<int> gone, int place, Matrix added) const {
  const auto kept = static_cast<int>(size_ - gone.size());
  Points copy(kept + added.rows(), dimensions());
  gone.push_back(size_);
  for (int index = 0; index < dimensions(); ++index) {
    double* const first = &copy.columns_(0, index);
    double* next = first;
    for (int from = 0; const int end : gone) {
      next = std::copy(column(index) + from, column(index) + end, next);
      from = end + 1;
    }
    if (added.rows() > 0) {
      std::copy_backward(first + place, next, first + copy.size());
      copy.columns_.col(index).segment(place, added.rows()) = added.col(index);
    }
    co_await Work{std::int64_t{2} * size_};
    copy.measureColumn(index);
    co_await Work{std::int64_t{4} * size_};
  }
  co_return std::make_shared<const Points>(std::move(copy));
}

// By blocks, so that the transposition stays in the cache.
void Points::copyBlock(const Eigen::Ref<const Matrix>& rows, Rows block) {
  const std::ptrdiff_t step = rows.outerStride();
  for (int index = 0; index < dimensions(); ++index) {
    const double* source = rows.data() + block.begin * step + index;
    double* const target = &columns_(block.begin, index);
#pragma GCC unroll 4
    for (int i = 0; i < block.count; ++i) target[i] = source[i * step];
  }
}

void Points::measureColumn(int index) {
  if (size_ == 0) return;
  const double* values = column(index);
  const double first = values[0];
  lowest_[index] = foldColumn(values, size_, first, std::identity{},
                              [](Lanes a, Lanes b) { return xsimd::min(a, b); });
  highest_[index] = foldColumn(values, size_, first, std::identity{},
                               [](Lanes a, Lanes b) { return xsimd::max(a, b); });
  const auto offset = [first](Lanes value) { return value - first; };
  const double mean = first + foldColumn(values, size_, first, offset, std::plus{}) / size_;
  const auto square = [mean](Lanes value) { return (value - mean) * (value - mean); };
  sumOfSquares_ += foldColumn(values, size_, mean, square, std::plus{});
  mean_[index] = mean;
}

}  // namespace clusterlab
