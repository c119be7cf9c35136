#pragma once

#include <optional>

#include "core/run.hpp"

namespace clusterlab {

/// A smaller gain may be rounding, and following it can cycle for ever.
inline constexpr double leastRelativeGain = 1e-12;
/// Up to this many points each transfer is a pair of half-steps; with more, each sweep is.
inline constexpr int mostPointsForSingleSteps = 200;

/// The move of `row` that lowers the sum of squares most, if any does. `model` holds the means.
std::optional<Transfer> bestTransfer(const Partition& partition, const Model& model, int row);

/// The effort of one `bestTransfer`.
inline Work transferWork(const Points& points, const Model& model) {
  return {std::int64_t{model.size()} * (2 * points.dimensions() + 4)};
}

/// Sweeps over the rows and makes each one's best transfer at once, until a sweep makes none.
/// Unless every point has a cluster at the start, one pass of Lloyd's comes first, as iteration 0.
///
/// A transfer pays only once the means have followed, so its assign step, which shows the old
/// centres, already has the objective of its update step.
Task<Result> hartigan(Run& run, Opening opening);

}  // namespace clusterlab
