#pragma once

#include "core/partition.hpp"
#include "core/step.hpp"

namespace clusterlab {

/// The clusters of `model` that have no point.
Labels emptyClusters(const Partition& partition, const Model& model);

/// Gives each cluster of `empty`, in order, the point farthest from its own centre in `model` (the
/// nearest centre, if it has none). The lowest row wins a tie. A cluster's only point stays.
Task<Moves> relocateInto(const Labels& empty, Partition& partition, const Model& model);

}  // namespace clusterlab
