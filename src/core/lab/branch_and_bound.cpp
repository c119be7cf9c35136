#include "core/lab/branch_and_bound.hpp"

#include <bit>

namespace clusterlab {
namespace {

constexpr int freeDimensions = 0;

template <int FixedDimensions>
int widthOf(const Matrix& rows) {
  return FixedDimensions == freeDimensions ? static_cast<int>(rows.cols()) : FixedDimensions;
}

template <int FixedDimensions, class Rows>
auto* rowOf(Rows& rows, int index) {
  return rows.data() + index * widthOf<FixedDimensions>(rows);
}

}  // namespace

BranchAndBound::BranchAndBound(const Points& points, std::vector<int> order, int k,
                               const Labels& guess)
    : order_(std::move(order)),
      points_(points.rows()(order_, Eigen::placeholders::all)),
      k_(k),
      best_(points.size()),
      current_(points.size()),
      least_(points.size() + 1),
      first_(points.size()),
      levels_(points.size()),
      increases_(points.size(), k),
      offsetsBefore_(points.size(), points.dimensions()),
      anchors_(Matrix::Zero(k, points.dimensions())),
      offsets_(anchors_),
      sizes_(k) {
  for (const int row : order_) guess_.push_back(guess[row]);
  for (int size = 0; size <= points.size(); ++size) shares_.push_back(size / (size + 1.0));
}

template <int FixedDimensions>
double BranchAndBound::increase(int position, int id) const {
  const double* point = rowOf<FixedDimensions>(points_, position);
  const double* anchor = rowOf<FixedDimensions>(anchors_, id);
  const double* offset = rowOf<FixedDimensions>(offsets_, id);
  double sum = 0;
  for (int column = 0; column < widthOf<FixedDimensions>(points_); ++column) {
    const double difference = (point[column] - anchor[column]) - offset[column];
    sum += difference * difference;
  }
  return shares_[sizes_[id]] * sum;
}

template <int FixedDimensions>
void BranchAndBound::place(int position, int id) {
  const int width = widthOf<FixedDimensions>(points_);
  const double* point = rowOf<FixedDimensions>(points_, position);
  double* anchor = rowOf<FixedDimensions>(anchors_, id);
  double* offset = rowOf<FixedDimensions>(offsets_, id);
  double* before = rowOf<FixedDimensions>(offsetsBefore_, position);
  const double pull = 1.0 / ++sizes_[id];
  for (int column = 0; column < width; ++column) {
    if (sizes_[id] == 1) anchor[column] = point[column];
    before[column] = offset[column];
    offset[column] += ((point[column] - anchor[column]) - offset[column]) * pull;
  }
  current_[position] = static_cast<Label>(id);
}

template <int FixedDimensions>
void BranchAndBound::lift(int position) {
  const Label id = current_[position];
  --sizes_[id];
  std::copy_n(rowOf<FixedDimensions>(offsetsBefore_, position), widthOf<FixedDimensions>(points_),
              rowOf<FixedDimensions>(offsets_, id));
}

// Of the empty clusters only the first is tried: the others would give the same partitions.
template <int FixedDimensions>
void BranchAndBound::branch(int position) {
  Level& level = levels_[position];
  const double room = least_[first_] - least_[position + 1] - level.cost;
  const int choices = std::min(level.clustersUsed + 1, k_);
  double* increases = &increases_(position, 0);
  std::uint32_t promising = 0;
  for (int id = 0; id < choices; ++id) {
    increases[id] = increase<FixedDimensions>(position, id);
    promising |= static_cast<std::uint32_t>(increases[id] < room) << id;
  }
  level.untried = promising;
}

/// Depth first. True once the search is over.
template <int FixedDimensions>
bool BranchAndBound::explore(int steps) {
  const auto last = static_cast<int>(order_.size()) - 1;
  int position = position_;
  for (; steps > 0; --steps) {
    Level& level = levels_[position];
    if (level.untried == 0) {
      if (position == first_) return true;
      lift<FixedDimensions>(--position);
      continue;
    }
    const int id = std::countr_zero(level.untried);
    level.untried &= level.untried - 1;
    const double cost = level.cost + increases_(position, id);
    if (cost + least_[position + 1] >= least_[first_]) continue;
    if (position == last) {
      least_[first_] = cost;
      best_ = current_;
      best_[last] = static_cast<Label>(id);
      continue;
    }
    place<FixedDimensions>(position, id);
    levels_[++position] = {cost, std::max(level.clustersUsed, id + 1)};
    branch<FixedDimensions>(position);
  }
  position_ = position;
  return false;
}

/// Leaves the partition in `current_`, and the clusters empty.
Task<double> BranchAndBound::costOf(const Labels& labels, bool placeFirstFreely) {
  double cost = 0;
  for (auto position = static_cast<int>(order_.size()) - 1; position >= first_; --position) {
    int id = labels[position];
    for (int other = 0; placeFirstFreely && position == first_ && other < k_; ++other) {
      if (increase<freeDimensions>(position, other) < increase<freeDimensions>(position, id)) {
        id = other;
      }
    }
    cost += increase<freeDimensions>(position, id);
    place<freeDimensions>(position, id);
    co_await Work{20 + 4 * points_.cols()};
  }
  std::ranges::fill(sizes_, 0);
  offsets_.setZero();
  co_return cost;
}

Task<double> BranchAndBound::addPoint() {
  --first_;
  least_[first_] = co_await costOf(best_, true);
  best_ = current_;
  if (const double guessed = co_await costOf(guess_, false); guessed < least_[first_]) {
    least_[first_] = guessed;
    best_ = current_;
  }

  constexpr int steps = 64;
  const Work effort{steps * (8 + k_ * points_.cols())};
  position_ = first_;
  levels_[first_] = {};
  branch<freeDimensions>(first_);
  while (!(points_.cols() == 2 ? explore<2>(steps) : explore<freeDimensions>(steps))) {
    co_await effort;
  }
  co_return least_[first_];
}

Labels BranchAndBound::labels() const {
  Labels byRow(order_.size());
  for (std::size_t position = 0; position < order_.size(); ++position) {
    byRow[order_[position]] = best_[position];
  }
  return byRow;
}

}  // namespace clusterlab
