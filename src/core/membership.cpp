#include "core/membership.hpp"

#include "core/simd.hpp"

namespace clusterlab {
namespace {

Lanes leastInRow(const Block& distances, int row) {
  Lanes least = loadLanes(&distances.coeffRef(row, 0));
  for (int index = 1; index < distances.cols(); ++index) {
    least = xsimd::min(least, loadLanes(&distances.coeffRef(row, index)));
  }
  return least;
}

Lanes raised(Lanes base, double exponent) { return xsimd::exp(xsimd::log(base) * exponent); }

// With r = (least D) / D and s = Σ r^(1/(m−1)): u = r^(1/(m−1)) / s and u^m = u · r · s^(1−m).
// As r ≤ 1 and s ≥ 1, nothing overflows however close m is to 1.
template <bool MIsTwo>
void fillShares(const Block& distances, int rowCount, double m, Memberships& result) {
  const auto k = static_cast<int>(distances.cols());
  const double exponent = 1 / (m - 1);
  const double* const distance = distances.data();
  double* const shares = result.shares.data();
  double* const weights = result.weights.data();
  for (int row = 0; row < rowCount; row += laneCount) {
    const Lanes least = leastInRow(distances, row);
    Lanes sum(0);
    for (int at = row; at < k * blockRows; at += blockRows) {
      const Lanes own = loadLanes(distance + at);
      const Lanes ratio = xsimd::select(own == least, Lanes(1), least / own);
      const Lanes power = MIsTwo ? ratio : raised(ratio, exponent);
      power.store_unaligned(shares + at);
      if constexpr (!MIsTwo) ratio.store_unaligned(weights + at);
      sum += power;
    }
    const Lanes inverse = 1.0 / sum;
    const Lanes scale = MIsTwo ? inverse : raised(inverse, m - 1);
    for (int at = row; at < k * blockRows; at += blockRows) {
      const Lanes share = loadLanes(shares + at) * inverse;
      const Lanes weight = share * (MIsTwo ? share : loadLanes(weights + at) * scale);
      share.store_unaligned(shares + at);
      weight.store_unaligned(weights + at);
    }
  }
}

}  // namespace

void crispMemberships(const Block& distances, int rowCount, Memberships& result) {
  result.shares.resizeLike(distances);
  result.weights.resizeLike(distances);
  for (int row = 0; row < rowCount; row += laneCount) {
    const Lanes least = leastInRow(distances, row);
    Lanes left(1);
    for (int index = 0; index < distances.cols(); ++index) {
      const auto isLeast = loadLanes(&distances.coeffRef(row, index)) == least;
      const Lanes share = xsimd::select(isLeast, left, Lanes(0));
      left -= share;
      share.store_unaligned(&result.shares(row, index));
      share.store_unaligned(&result.weights(row, index));
    }
  }
}

void probabilisticMemberships(const Block& distances, int rowCount, double m, Memberships& result) {
  if (m == 1) {
    crispMemberships(distances, rowCount, result);
    return;
  }
  result.shares.resizeLike(distances);
  result.weights.resizeLike(distances);
  (m == 2 ? fillShares<true> : fillShares<false>)(distances, rowCount, m, result);
}

}  // namespace clusterlab
