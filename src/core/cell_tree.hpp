#pragma once

#include <array>
#include <vector>

#include "core/job.hpp"
#include "core/points.hpp"

namespace clusterlab {

/// A k-d tree over points with two columns.
struct CellTree {
  struct Cell {
    /// The corners of the smallest box around the cell's points.
    std::array<double, 2> low{};
    std::array<double, 2> high{};
    /// The cell's stretch of `rows`.
    int begin = 0;
    int count = 0;
    /// The index of the first of two neighbouring children, or 0 in a leaf.
    int children = 0;
  };

  /// The root comes first. A leaf has at most `blockRows` points.
  std::vector<Cell> cells;
  /// The points' row numbers, cell by cell.
  std::vector<int> rows;
  /// The points in that order. The copy spares a cache miss for each value that a pass reads.
  Eigen::MatrixX2d values;

  [[nodiscard]] Columns columns() const { return {values.data(), values.rows(), 2}; }
};

/// There is at least one point.
Task<CellTree> buildCellTree(const Points& points);

}  // namespace clusterlab
