#include "core/margins.hpp"

#include <bit>
#include <cmath>
#include <numeric>

#include "core/simd.hpp"

namespace clusterlab {

Task<bool> Margins::follow(const Model& model) {
  tied_ = false;
  addWear(model);
  labels_.reserve(points_->size());
  expiries_.reserve(points_->size());
  for (const Rows rows : points_->blocks()) co_await refresh(rows, model);
  co_return tied_;
}

// A margin shrinks by at most the own centre's move and the longest move of another.
void Margins::addWear(const Model& model) {
  std::array<double, limits::clusters> moves{};
  double longest = 0;
  double secondLongest = 0;
  for (int before = 0; before < previous_.size(); ++before) {
    const Label id = previous_.ids[before];
    const int index = model.indexOf(id);
    if (index < 0) {
      wear_[id] = HUGE_VAL;
      continue;
    }
    moves[id] = (model.centers.row(index) - previous_.centers.row(before)).norm();
    secondLongest = std::max(secondLongest, std::min(longest, moves[id]));
    longest = std::max(longest, moves[id]);
  }
  for (const Label id : model.ids) {
    const double others = moves[id] == longest ? secondLongest : longest;
    wear_[id] = (wear_[id] + moves[id] + others + underflowDoubt) * (1 + distanceDoubt);
  }
  previous_ = model;
}

Work Margins::refresh(Rows rows, const Model& model) {
  if (std::cmp_less(labels_.size(), rows.end())) {
    labels_.resize(rows.end());
    expiries_.resize(rows.end(), 0);
  }
  Label* const labels = labels_.data();
  double* const expiries = expiries_.data();
  std::array<int, blockRows> due;
  int count = 0;
  for (int first = rows.begin; first < rows.end(); first += wordBits) {
    std::uint64_t bits = bitsWhere(std::min(wordBits, rows.end() - first), [&](int i) {
      return expiries[first + i] <= wear_[labels[first + i]];
    });
    for (; bits != 0; bits &= bits - 1) due[count++] = first + std::countr_zero(bits);
  }

  Nearest nearest;
  // Reading a whole block is cheaper than picking most of it.
  if (4 * count > 3 * rows.count) {
    count = rows.count;
    std::iota(due.begin(), due.end(), rows.begin);
    findNearest(*points_, rows, model, nearest);
  } else {
    findNearest(*points_, std::span(due).first(count), model, nearest);
  }
  tied_ = tied_ || nearest.tied;

  std::array<double, blockRows> margins;
  forLanes(count, [&](int at) {
    const Lanes own = xsimd::sqrt(loadLanes(&nearest.distances[at])) * (1 + distanceDoubt);
    const Lanes other = xsimd::sqrt(loadLanes(&nearest.runnersUp[at])) * (1 - distanceDoubt);
    (other - own - underflowDoubt).store_unaligned(&margins[at]);
  });
  for (int i = 0; i < count; ++i) {
    labels[due[i]] = nearest.ids[i];
    expiries[due[i]] = wear_[nearest.ids[i]] * (1 - distanceDoubt) + margins[i];
  }
  return {std::int64_t{3} * rows.count +
          distanceWork(*points_, {0, count}, model.size() + 4).amount};
}

}  // namespace clusterlab
