#include "app/plot/field.hpp"

#include "app/plot/palette.hpp"
#include "core/evaluator.hpp"

namespace clusterlab::app {
namespace {

/// Memberships at the nodes of a grid, in rows from the top.
struct Grid {
  int columns = 0;
  int rows = 0;
  Place topLeft;
  double cell = 0;
  Eigen::ArrayXXf shares{};

  [[nodiscard]] Place placeOf(double column, double row) const {
    return {topLeft.x + column * cell, topLeft.y - row * cell};
  }
};

/// Pale where a point would belong to all clusters alike.
Color shade(const Block& shares, int row, const Model& model, bool possibilistic) {
  constexpr double strongest = 0.26;
  const double even = possibilistic ? 0 : 1.0 / std::max(model.size(), 2);
  const double clarity = std::max(0.0, (shares.row(row).maxCoeff() - even) / (1 - even));
  return blend(shares, row, model).faded(strongest * clarity);
}

// Marching squares, for one cluster in one cell.
void traceCell(const Grid& grid, int column, int row, int index, Label id,
               std::vector<Contour>& contours) {
  constexpr std::array<std::array<int, 2>, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  std::array<float, 4> values{};
  for (int i = 0; i < 4; ++i) {
    values[i] = grid.shares((row + corners[i][1]) * grid.columns + column + corners[i][0], index);
  }
  const auto [least, most] = std::ranges::minmax(values);
  for (const float level : {0.5F, 0.6F, 0.7F, 0.8F, 0.9F}) {
    if (most <= level) return;
    if (least > level) continue;
    std::optional<Place> open;
    for (int i = 0; i < 4; ++i) {
      const int next = (i + 1) % 4;
      if ((values[i] > level) == (values[next] > level)) continue;
      const double part = (level - values[i]) / (values[next] - values[i]);
      const Place crossing =
          grid.placeOf(column + corners[i][0] + part * (corners[next][0] - corners[i][0]),
                       row + corners[i][1] + part * (corners[next][1] - corners[i][1]));
      if (open) contours.push_back({*open, crossing, id, level});
      open = open ? std::nullopt : std::optional(crossing);
    }
  }
}

Points nodesOf(const Grid& grid, Rows nodes, int dimensions) {
  Matrix rows(nodes.count, 2);
  for (int node = nodes.begin; node < nodes.end(); ++node) {
    const auto [row, column] = std::div(node, grid.columns);
    const Place place = grid.placeOf(column, row);
    rows.row(node - nodes.begin) << place.x, place.y;
  }
  return Points(rows.leftCols(dimensions));
}

}  // namespace

Task<MembershipField> computeField(FieldRequest request, int cellPixels) {
  const Model& model = *request.model;
  const Rect& area = request.viewport.area();
  Grid grid{.columns = static_cast<int>(area.width) / cellPixels + 2,
            .rows = static_cast<int>(area.height) / cellPixels + 2,
            .topLeft = request.viewport.toPlane(area.corner()),
            .cell = cellPixels / request.viewport.pixelsPerUnit()};
  const int nodeCount = grid.columns * grid.rows;
  grid.shares.resize(nodeCount, model.size());
  Pixels pixels{grid.columns, grid.rows, std::vector<Color>(nodeCount)};
  for (const Rows nodes : Blocks{nodeCount}) {
    const Points points = nodesOf(grid, nodes, static_cast<int>(model.centers.cols()));
    Evaluator evaluator(points, *request.method, request.parameters);
    const Block& shares = evaluator.memberships({0, nodes.count}, model).shares;
    grid.shares.middleRows(nodes.begin, nodes.count) = shares.topRows(nodes.count).cast<float>();
    for (int i = 0; i < nodes.count; ++i)
      pixels.colors[nodes.begin + i] =
          shade(shares, i, model, request.method->ruleFor(model).possibilistic);
    co_await Work{2 * evaluator.work(nodes, model).amount};
  }

  MembershipField field{
      {grid.placeOf(-0.5, grid.rows - 0.5), grid.placeOf(grid.columns - 0.5, -0.5)},
      std::make_shared<const Pixels>(std::move(pixels))};
  for (int index = 0; index < model.size(); ++index) {
    for (int row = 0; row + 1 < grid.rows; ++row) {
      for (int column = 0; column + 1 < grid.columns; ++column) {
        traceCell(grid, column, row, index, model.ids[index], field.contours);
      }
      co_await Work{std::int64_t{10} * grid.columns};
    }
  }
  co_return field;
}

}  // namespace clusterlab::app
