#pragma once

#include <span>

#include "core/job.hpp"
#include "core/table/table.hpp"

namespace clusterlab::tables {

struct Summary {
  int count = 0;
  double lowest = 0;
  double highest = 0;
  double mean = 0;
  /// With n − 1, as R's sd. Exactly 0 for a constant column.
  double deviation = 0;
};

/// Of those `rows` of a numeric column that have a value.
Task<Summary> summarise(const Column& column, std::span<const int> rows);

}  // namespace clusterlab::tables
