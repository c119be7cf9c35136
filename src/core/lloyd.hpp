#pragma once

#include "core/run.hpp"

namespace clusterlab {

/// Gives each point to its nearest centre and moves each centre to its mean, until no label
/// changes. The result's assignment is a plain partition.
Task<Result> lloyd(Run& run, Opening opening);

/// The opening's partition, or one in which no point has a cluster yet.
Partition takePartition(const Points& points, Opening& opening);

/// One assignment to the model of `step` and, unless no label changed, one update. Reports both
/// under the step's iteration, leaves the later in `step`, and returns whether nothing changed.
/// `step` comes from the pass before, or has nothing but a model.
/// `alreadyEmpty` carries from pass to pass which empty clusters the user has been told of.
Task<bool> lloydPass(Run& run, Partition& partition, Step& step, Labels& alreadyEmpty);

}  // namespace clusterlab
