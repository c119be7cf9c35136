#pragma once

#include "core/distance.hpp"

namespace clusterlab {

/// For one block of points: the memberships u, and the weights u^m with which they count.
struct Memberships {
  Block shares;
  Block weights;
};

/// All to the nearest cluster, the first one on a tie.
void crispMemberships(const Block& distances, int rowCount, Memberships& result);

/// u_ij = 1 / Σ_l (D_ij / D_il)^(1/(m−1)), crisp at m = 1. For m > 1, clusters at distance zero
/// share the whole membership equally. Bezdek 1981.
void probabilisticMemberships(const Block& distances, int rowCount, double m, Memberships& result);
/// The same from ln D, for distances that a double may not hold.
void membershipsFromLogarithms(const Block& logarithms, int rowCount, double m,
                               Memberships& result);

}  // namespace clusterlab
