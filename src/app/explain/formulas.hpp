#pragma once

#include <vector>

#include "app/snapshot.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {

/// How one point's distances and memberships come about, with its numbers filled in. With many
/// clusters or columns, only the nearest clusters and the first columns are written out.
std::vector<Message> formulasFor(const Snapshot& snapshot, int row, const Catalog& catalog);

}  // namespace clusterlab::app
