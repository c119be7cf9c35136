#include "core/lab/hit_rate.hpp"

#include <cmath>

namespace clusterlab {

HitRate hitRate(int hits, int runs) {
  if (runs == 0) return {};
  constexpr double z = 1.959963984540054;
  const double share = static_cast<double>(hits) / runs;
  const double middle = (hits + z * z / 2) / (runs + z * z);
  const double reach = z * std::sqrt(hits * (1 - share) + z * z / 4) / (runs + z * z);
  return {share, hits == 0 ? 0 : middle - reach, hits == runs ? 1 : middle + reach};
}

double chanceOfHit(double share, int restarts) { return 1 - std::pow(1 - share, restarts); }

}  // namespace clusterlab
