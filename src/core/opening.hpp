#pragma once

#include <optional>

#include "core/options.hpp"
#include "core/partition.hpp"
#include "core/step.hpp"

namespace clusterlab {

/// A start made ready to iterate from: every cluster has a centre.
struct Opening {
  ModelPtr model;
  /// Of a start from a partition: as it was given, with the moves that filled its unused clusters.
  Assignment assignment{};
  /// The same, with those moves made. `model` holds its means.
  std::optional<Partition> partition{};
  Notices notices{};
};

/// Refuses points and options from which no run can start.
Task<Expected<void>> checkRunnable(const Points& points, const Options& options);

/// Points without a label have no part in the first means. A cluster without a point is treated as
/// empty: it is dropped if the options say so, and gets the farthest point otherwise.
Task<Expected<Opening>> open(const Points& points, const Options& options);

}  // namespace clusterlab
