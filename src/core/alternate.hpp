#pragma once

#include "core/run.hpp"

namespace clusterlab {

/// Prototypes closer than this share of the points' spread can count as one.
inline constexpr double coincidence = 1e-3;

/// Alternating optimisation for the fuzzy methods: memberships, then prototypes, until none moves
/// more than the tolerance. It ends on the memberships of the final prototypes.
///
/// The run begins again without a cluster whose memberships vanish and, unless the user chose m,
/// with a lower m while centres end in one place.
Task<Result> alternate(Run& run, Opening opening);

}  // namespace clusterlab
