#pragma once

#include "core/job.hpp"
#include "core/table/cells.hpp"
#include "core/table/reading.hpp"

namespace clusterlab::tables {

/// Makes a table of cells. `reading` holds what is known of the file so far. `progress` rises from
/// 0 to 1. The arguments by reference must outlive the task.
Task<Expected<Reading>> interpretCells(const Cells& cells, const ReadOptions& options,
                                       Reading reading, double& progress);

}  // namespace clusterlab::tables
