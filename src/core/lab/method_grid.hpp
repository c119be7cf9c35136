#pragma once

#include "core/generators.hpp"
#include "core/lab/best_run.hpp"

namespace clusterlab {

struct GridSettings {
  int size = 200;
  int starts = 5;
  /// Of the points, and of the starts.
  Seed seed = 1;
  Parameters parameters{};
};

/// One method's best run on one shape.
struct GridCell : BestRun {
  LabelsPtr labels;
  /// The adjusted Rand index against the generating groups. Stray points do not count.
  double agreement = 0;
};

/// The points that `generate` gives for the settings' size and seed and the standard groups.
struct GridRow {
  const Generator* generator = nullptr;
  PointsPtr points;
  LabelsPtr groups;
  /// In the order of `methods`, as far as they are known.
  std::vector<GridCell> cells{};
};
using MethodGrid = std::vector<GridRow>;

/// Every method, from its standard start, on every shape. All rows are there before the first cell.
Task<Expected<Done>> compareMethods(GridSettings settings, MethodGrid& grid);

}  // namespace clusterlab
