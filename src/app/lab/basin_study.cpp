#include "app/lab/basin_study.hpp"

namespace clusterlab::app {
namespace {

/// For each cell, the steps to the nearest cell of another basin or to the map's edge.
std::vector<int> depthsOf(const BasinMap& map) {
  const int columns = map.grid.columns;
  const auto size = static_cast<int>(map.cells.size());
  std::vector<int> depths(size, size);
  const auto relax = [&](int cell, int direction) {
    const int column = cell % columns + direction;
    const int across = column < 0 || column >= columns ? -1 : cell + direction;
    for (const int other : {across, cell + direction * columns}) {
      const bool same = other >= 0 && other < size && map.cells[other] == map.cells[cell];
      depths[cell] = std::min(depths[cell], same ? depths[other] + 1 : 1);
    }
  };
  for (int cell = 0; cell < size; ++cell) relax(cell, -1);
  for (int cell = size - 1; cell >= 0; --cell) relax(cell, 1);
  return depths;
}

BasinPicture paintBasins(const BasinMap& map) {
  const BasinGrid& grid = map.grid;
  BasinPicture picture{{{grid.low[0], grid.low[1]}, {grid.high[0], grid.high[1]}}};
  if (map.cells.empty()) return picture;
  std::vector<int> ranks(map.minima.size());
  for (const int index : map.minima.bestFirst()) {
    ranks[index] = static_cast<int>(picture.basins.size());
    picture.basins.push_back({index});
  }
  const std::vector<int> depths = depthsOf(map);
  const double cellShare = 1.0 / map.cells.size();
  Pixels pixels{grid.columns, grid.rows, std::vector<Color>(map.cells.size())};
  for (int cell = 0; std::cmp_less(cell, map.cells.size()); ++cell) {
    const auto [row, column] = std::div(cell, grid.columns);
    const int rank = map.cells[cell] == noMinimum ? noMinimum : ranks[map.cells[cell]];
    pixels.colors[(grid.rows - 1 - row) * grid.columns + column] = rankColor(rank);
    (rank == noMinimum ? picture.unconverged : picture.basins[rank].share) += cellShare;
    if (rank == noMinimum || depths[cell] <= picture.basins[rank].depth) continue;
    const Eigen::RowVector2d middle = grid.middleOf(column, row);
    picture.basins[rank].middle = {middle[0], middle[1]};
    picture.basins[rank].depth = depths[cell];
  }
  picture.pixels = std::make_shared<const Pixels>(std::move(pixels));
  return picture;
}

}  // namespace

// Pale, so that points stay visible, and the best is the lightest.
Color rankColor(int rank) {
  constexpr std::array others{Color::hex(0xC5DDF4), Color::hex(0xF6CFC4), Color::hex(0xC4E6D2),
                              Color::hex(0xDCCBEE), Color::hex(0xEAD7A8), Color::hex(0xA9D6DE),
                              Color::hex(0xF1C3DC), Color::hex(0xB9C2E6), Color::hex(0xCFDBA4)};
  if (rank == noMinimum) return Color::hex(0xC9CCD2);
  if (rank == 0) return Color::hex(0xFFFBE3);
  // Each further round of the colours is a shade darker, so that borders stay visible.
  const auto [round, index] = std::div(rank - 1, static_cast<int>(others.size()));
  const auto shaded = [&](std::uint8_t part) {
    return static_cast<std::uint8_t>(part - 22 * (round % 4));
  };
  return {shaded(others[index].red), shaded(others[index].green), shaded(others[index].blue), 255};
}

bool BasinStudy::show(const Document& document, const Model& start, int moved, const Box& visible) {
  const Question question = [&] {
    Question own{{document.points, forManyStarts(document.options, {}), start.size()},
                 start.centers,
                 moved,
                 {{visible.low.x, visible.low.y}, {visible.high.x, visible.high.y}}};
    own.held.row(moved).setZero();
    return own;
  }();
  const bool changed = study_.ask(question, [&](BasinMap& map) {
    Options options = question.runs.options;
    options.k = start.size();
    options.start = std::make_shared<const Model>(start.centers);
    return mapBasins(document.points, options, moved, question.grid, map);
  });
  if (changed) painted_ = -1;
  return changed;
}

std::optional<double> BasinStudy::progress() const {
  if (!study_.running()) return std::nullopt;
  const BasinMap& map = study_.findings();
  return static_cast<double>(map.finished) / (map.grid.columns * map.grid.rows);
}

const BasinPicture& BasinStudy::picture() const {
  const BasinMap& map = study_.findings();
  if (std::exchange(painted_, map.finished) != map.finished) picture_ = paintBasins(map);
  return picture_;
}

}  // namespace clusterlab::app
