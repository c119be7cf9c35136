#pragma once

#include "core/lab/minima.hpp"

namespace clusterlab {

/// A rectangle of the plane, in cells. Column 0 and row 0 lie at `low`.
struct BasinGrid {
  Eigen::RowVector2d low{0, 0};
  Eigen::RowVector2d high{1, 1};
  int columns = 128;
  int rows = 128;

  [[nodiscard]] Eigen::RowVector2d middleOf(int column, int row) const;
  bool operator==(const BasinGrid&) const = default;
};

/// Where the run ends when one centre starts in each cell and the others are held.
struct BasinMap {
  BasinGrid grid;
  /// Row by row: an index into `minima`, or `noMinimum`. Empty until the first run has ended, and
  /// full from then on: a cell not yet run shows the result of a coarser one.
  std::vector<int> cells;
  /// The cells that have been run.
  int finished = 0;
  Minima minima;

  [[nodiscard]] int at(int column, int row) const { return cells[row * grid.columns + column]; }
};

/// Moves the centre at index `moved` of the start's model. A start that is no set of centres is
/// opened first. The points have two columns.
Task<Expected<Done>> mapBasins(PointsPtr points, Options options, int moved, BasinGrid grid,
                               BasinMap& map);

}  // namespace clusterlab
