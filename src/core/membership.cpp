#include "core/membership.hpp"

#include <cmath>

#include "core/powers.hpp"
#include "core/simd.hpp"

namespace clusterlab {
namespace {

// All loops here run down the columns. Going along a row is several times slower, because a block's
// columns fall into the same few cache sets.
using PerRow = std::array<double, blockRows>;

PerRow leastOfRows(const Block& values, int rowCount) {
  PerRow least;
  least.fill(HUGE_VAL);
  for (int index = 0; index < values.cols(); ++index) {
    const double* own = values.col(index).data();
    forLanes(rowCount, [&](int at) {
      xsimd::min(loadLanes(&least[at]), loadLanes(own + at)).store_unaligned(&least[at]);
    });
  }
  return least;
}

// Takes p = r^(1/(m−1)) as the shares and r = (least D) / D as the weights. With s = Σ p: u = p / s
// and u^m = u · r · s^(1−m). As r ≤ 1 and s ≥ 1, nothing overflows however close m is to 1.
template <bool MIsTwo>
void normaliseShares(int rowCount, double m, Memberships& result) {
  const auto k = static_cast<int>(result.shares.cols());
  PerRow inverses{};
  for (int index = 0; index < k; ++index) {
    const double* powers = &result.shares(0, index);
    forLanes(rowCount, [&](int at) {
      (loadLanes(&inverses[at]) + loadLanes(powers + at)).store_unaligned(&inverses[at]);
    });
  }
  forLanes(rowCount,
           [&](int at) { (1.0 / loadLanes(&inverses[at])).store_unaligned(&inverses[at]); });
  PerRow scales = inverses;
  raiseTo(m - 1, scales.data(), rowCount);
  for (int index = 0; index < k; ++index) {
    double* const shares = &result.shares(0, index);
    double* const weights = &result.weights(0, index);
    forLanes(rowCount, [&](int at) {
      const Lanes share = loadLanes(shares + at) * loadLanes(&inverses[at]);
      const Lanes rest = MIsTwo ? share : loadLanes(weights + at) * loadLanes(&scales[at]);
      share.store_unaligned(shares + at);
      (share * rest).store_unaligned(weights + at);
    });
  }
}

/// `fill(own, least, powers, ratios)` works out one cluster's p and, unless m is 2, its r from its
/// column of `measures`.
template <class Fill>
void shareByRule(const Block& measures, int rowCount, double m, Memberships& result, Fill fill) {
  if (m == 1) {
    crispMemberships(measures, rowCount, result);
    return;
  }
  result.shares.resizeLike(measures);
  result.weights.resizeLike(measures);
  const PerRow least = leastOfRows(measures, rowCount);
  for (int index = 0; index < measures.cols(); ++index) {
    fill(measures.col(index).data(), least.data(), &result.shares(0, index),
         &result.weights(0, index));
  }
  (m == 2 ? normaliseShares<true> : normaliseShares<false>)(rowCount, m, result);
}

}  // namespace

void crispMemberships(const Block& distances, int rowCount, Memberships& result) {
  result.shares.resizeLike(distances);
  result.weights.resizeLike(distances);
  const PerRow least = leastOfRows(distances, rowCount);
  PerRow left;
  left.fill(1);
  for (int index = 0; index < distances.cols(); ++index) {
    const double* own = distances.col(index).data();
    double* const shares = &result.shares(0, index);
    double* const weights = &result.weights(0, index);
    forLanes(rowCount, [&](int at) {
      const auto isLeast = loadLanes(own + at) == loadLanes(&least[at]);
      const Lanes share = loadLanes(&left[at]) & xsimd::bitwise_cast(isLeast);
      (loadLanes(&left[at]) - share).store_unaligned(&left[at]);
      share.store_unaligned(shares + at);
      share.store_unaligned(weights + at);
    });
  }
}

void probabilisticMemberships(const Block& distances, int rowCount, double m, Memberships& result) {
  const auto fill = [=](const double* own, const double* least, double* powers, double* ratios) {
    forLanes(rowCount, [&](int at) {
      const Lanes distance = loadLanes(own + at);
      const Lanes nearest = loadLanes(least + at);
      xsimd::select(distance == nearest, Lanes(1), nearest / distance).store_unaligned(powers + at);
    });
    if (m == 2) return;
    std::copy_n(powers, blockRows, ratios);
    raiseTo(1 / (m - 1), powers, rowCount);
  };
  shareByRule(distances, rowCount, m, result, fill);
}

void membershipsFromLogarithms(const Block& logarithms, int rowCount, double m,
                               Memberships& result) {
  const auto fill = [=](const double* own, const double* least, double* powers, double* ratios) {
    forLanes(rowCount, [&](int at) {
      const Lanes difference = loadLanes(least + at) - loadLanes(own + at);
      difference.store_unaligned(ratios + at);
      (difference / (m - 1)).store_unaligned(powers + at);
    });
    exponentiate(powers, rowCount);
    if (m != 2) exponentiate(ratios, rowCount);
  };
  shareByRule(logarithms, rowCount, m, result, fill);
}

}  // namespace clusterlab
