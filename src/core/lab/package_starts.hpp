#pragma once

// The starts without chance that statistics packages offer. Both are rows of `startRules`.

#include "core/starts.hpp"

namespace clusterlab {

/// Begins with the first k distinct rows. A later row replaces a centre where that spreads them.
Task<std::vector<int>> spssStyleRows(const Points& points, int k);

/// The first stage of two-stage clustering: Ward's tree, cut into k clusters.
Task<Expected<Start>> wardStart(const Points& points, int k, Random unused);

}  // namespace clusterlab
