#pragma once

#include "core/table/segmentation.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::tables {

/// The whole table as a CSV file in pieces of about a megabyte, with each row's cluster and, for a
/// fuzzy result, its memberships. Rows that were left out get empty cells. `catalog` gives the new
/// columns' names and must outlive the task.
Task<std::vector<std::string>> exportTable(Segmentation segmentation, const Catalog& catalog,
                                           char decimal);

}  // namespace clusterlab::tables
