#include "core/margins.hpp"

#include <bit>
#include <cmath>

#include "core/distance.hpp"
#include "core/simd.hpp"

namespace clusterlab {

Task<bool> Margins::follow(const Model& model) {
  tied_ = false;
  addWear(model);
  const int size = points_->size();
  labels_.reserve(size);
  expiries_.reserve(size);
  const CoarseCenters centers(*coarse_, model);
  std::vector<int> due(std::size_t{2} * blockRows);
  int count = 0;
  for (const Rows rows : points_->blocks()) {
    count += findDue(rows, &due[count]);
    co_await Work{std::int64_t{3} * rows.count};
    while (count >= blockRows || (count > 0 && rows.end() == size)) {
      const int taken = std::min(count, blockRows);
      count -= taken;
      co_await refresh(std::span(due).subspan(count, taken), model, centers);
    }
  }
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

int Margins::findDue(Rows rows, int* due) {
  if (std::cmp_less(labels_.size(), rows.end())) {
    labels_.resize(rows.end());
    expiries_.resize(rows.end(), 0);
  }
  const Label* const labels = labels_.data();
  const double* const expiries = expiries_.data();
  int count = 0;
  for (int first = rows.begin; first < rows.end(); first += wordBits) {
    std::uint64_t bits = bitsWhere(std::min(wordBits, rows.end() - first), [&](int i) {
      return expiries[first + i] <= wear_[labels[first + i]];
    });
    for (; bits != 0; bits &= bits - 1) due[count++] = first + std::countr_zero(bits);
  }
  return count;
}

Work Margins::refresh(std::span<const int> rows, const Model& model, const CoarseCenters& centers) {
  CertainNearest certain;
  centers.findNearest(rows, certain);
  Label* const labels = labels_.data();
  double* const expiries = expiries_.data();
  const double unit = coarse_->unit;
  std::array<int, blockRows> doubtful;
  int count = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (const double margin = certain.margins[i] * unit - underflowDoubt; margin > 0) {
      labels[rows[i]] = certain.ids[i];
      expiries[rows[i]] = wear_[certain.ids[i]] * (1 - distanceDoubt) + margin;
    } else {
      doubtful[count++] = rows[i];
    }
  }
  if (count > 0) {
    Nearest nearest;
    findNearest(*points_, std::span(doubtful).first(count), model, nearest);
    tied_ = tied_ || nearest.tied;
    for (int i = 0; i < count; ++i) {
      labels[doubtful[i]] = nearest.ids[i];
      expiries[doubtful[i]] = 0;
    }
  }
  const int effort = count + static_cast<int>(rows.size()) / 3;
  return distanceWork(*points_, {0, effort}, model.size() + 4);
}

}  // namespace clusterlab
