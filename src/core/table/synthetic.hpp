#pragma once

// Synthetic tables for lessons. Their names and levels are in the language of `catalog`.

#include "core/random.hpp"
#include "core/table/table_format.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::tables {

/// Bank customers of four types, with marital status as a category. One in eight is a blend of two
/// types. The type that a customer was mainly drawn from is the known grouping.
Dataset syntheticCustomers(const Catalog& catalog, int size = 400, Seed seed = 1);

/// Planning scenarios for an energy supplier, from five unequally likely futures.
Dataset syntheticScenarios(const Catalog& catalog, int size = 600, Seed seed = 1);

}  // namespace clusterlab::tables
