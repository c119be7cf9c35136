#pragma once

#include "core/coinciding.hpp"
#include "core/run.hpp"

namespace clusterlab {

inline constexpr std::array fuzzyParameters{&parameter::fuzzifier, &parameter::tolerance,
                                            &parameter::maxIterations};

/// Alternating optimisation for the fuzzy methods: memberships, then prototypes, until none moves
/// more than the tolerance. It ends on the memberships of the final prototypes.
///
/// The run begins again without a cluster whose memberships vanish and, unless the user chose m,
/// with a lower m while compact clusters end in one place. After a warm-up, m stays as that left
/// it.
Task<Result> alternate(Run& run, Opening opening);

}  // namespace clusterlab
