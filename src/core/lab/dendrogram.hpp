#pragma once

// Reads a complete WardTree.

#include "core/lab/ward.hpp"
#include "core/model.hpp"

namespace clusterlab {

using WardTreePtr = std::shared_ptr<const WardTree>;

/// For each point, the node that holds it after the first `mergeCount` merges.
Task<std::vector<int>> nodesAfter(WardTreePtr tree, int mergeCount);

/// The partition after n − k merges, its clusters numbered by their first rows. k is at most n and
/// `limits::clusters`.
Task<Labels> cutTree(WardTreePtr tree, int k);

/// The rows from left to right, with each merge's `a` before its `b`: no branches cross.
Task<std::vector<int>> leafOrder(WardTreePtr tree);

/// The k at which the next merge costs the largest multiple of the one before. It is at most `most`
/// and, as the first merges' ratios are noise, n / 2. 1 if no merge costs anything.
int suggestedClusterCount(const WardTree& tree, int most = 10);

}  // namespace clusterlab
