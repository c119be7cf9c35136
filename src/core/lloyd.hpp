#pragma once

#include "core/run.hpp"

namespace clusterlab {

/// Gives each point to its nearest centre and moves each centre to its mean, until no label
/// changes. The result's assignment is a plain partition.
Task<Result> lloyd(Run& run, Opening opening);

}  // namespace clusterlab
