#include "core/lab/basin_map.hpp"

#include <bit>

namespace clusterlab {
namespace {

/// Returns the number of cells painted.
int paintSquare(BasinMap& map, int column, int row, int side, int minimum) {
  const BasinGrid& grid = map.grid;
  map.cells.resize(static_cast<std::size_t>(grid.columns) * grid.rows);
  const int width = std::min(side, grid.columns - column);
  const int height = std::min(side, grid.rows - row);
  for (int line = row; line < row + height; ++line) {
    std::fill_n(&map.cells[line * grid.columns + column], width, minimum);
  }
  return width * height;
}

}  // namespace

Eigen::RowVector2d BasinGrid::middleOf(int column, int row) const {
  const Eigen::RowVector2d share((column + 0.5) / columns, (row + 0.5) / rows);
  return low + (high - low).cwiseProduct(share);
}

Task<Expected<Done>> mapBasins(PointsPtr points, Options options, int moved, BasinGrid grid,
                               BasinMap& map) {
  map = {.grid = grid};
  if (points->dimensions() != 2) co_return refuse(ErrorCode::invalidPoints, "error.basin.plane");
  const auto opening = co_await open(*points, options);
  if (!opening) co_return std::unexpected(opening.error());
  Model start = *opening->model;
  if (moved < 0 || moved >= start.size()) {
    co_return refuse(ErrorCode::invalidOption, "error.basin.center");
  }

  Series series;
  const auto longerSide = static_cast<unsigned>(std::max(grid.columns, grid.rows));
  for (auto side = static_cast<int>(std::bit_ceil(longerSide)); side > 0; side /= 2) {
    for (int row = 0; row < grid.rows; row += side) {
      for (int column = 0; column < grid.columns; column += side) {
        const bool ranBefore = map.finished > 0 && (row | column) % (2 * side) == 0;
        if (ranBefore) continue;
        start.centers.row(moved) = grid.middleOf(column, row);
        options.start = std::make_shared<const Model>(start);
        const auto minimum = co_await runInto(map.minima, *points, options, series);
        if (!minimum) co_return std::unexpected(minimum.error());
        ++map.finished;
        co_await Work{paintSquare(map, column, row, side, *minimum)};
      }
    }
  }
  co_return Done{};
}

}  // namespace clusterlab
