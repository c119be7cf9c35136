#include "app/plot/biplot.hpp"

#include <numeric>

#include "app/plot/palette.hpp"

namespace clusterlab::app {
namespace {

constexpr int longestCaption = 26;

}  // namespace

std::string axisName(const Scatter& scatter, int axis) {
  const Plane& plane = scatter.plane;
  if (axis >= plane.source()->dimensions()) return "";
  if (!plane.components()) {
    std::string name = shortened(scatter.document.columnName(plane.axes()[axis]), longestCaption);
    const tables::PreparedPtr& table = scatter.document.table;
    if (!table) return name;
    const tables::Coordinate& coordinate = table->coordinates[plane.axes()[axis]];
    const bool scaled = coordinate.center != 0 || coordinate.spread != 1 || coordinate.weight != 1;
    return scaled ? scatter.catalog.plain({"plot.scaled", {{"name", name}}}) : name;
  }
  const double share = 100 * plane.components()->shares[axis];
  return scatter.catalog.plain(
      {"plot.component",
       {{"number", axis + 1}, {"share", scatter.catalog.numbers().fixed(share, 0)}}});
}

void drawVariableArrows(Drawing& drawing, const Scatter& scatter,
                        const std::vector<Place>& centers) {
  constexpr std::size_t mostArrows = 8;
  if (!scatter.plane.components()) return;
  const Matrix loadings = scatter.plane.components()->axes.topRows(2);
  std::vector<int> columns(loadings.cols());
  std::iota(columns.begin(), columns.end(), 0);
  std::ranges::stable_sort(columns, {}, [&](int column) { return -loadings.col(column).norm(); });
  columns.resize(std::min(columns.size(), mostArrows));

  const Viewport& viewport = scatter.stage.viewport();
  const Vec origin = viewport.toScreen(Place{});
  const double scale = 0.4 * std::min(viewport.area().width, viewport.area().height) /
                       loadings.col(columns.front()).norm();
  std::vector<Rect> taken;
  taken.reserve(centers.size() + columns.size());
  for (const Place& center : centers) {
    const Vec at = viewport.toScreen(center);
    taken.push_back(Rect{at.x, at.y}.inset(-centerRadius, -centerRadius));
  }
  for (const int column : columns) {
    const Vec arrow{static_cast<float>(scale * loadings(0, column)),
                    static_cast<float>(-scale * loadings(1, column))};
    if (arrow.length() < 16) continue;
    drawing.addArrow({origin, origin + arrow, color::ink.faded(0.55), 1.2F});
    const std::string name = shortened(scatter.document.columnName(column), longestCaption);
    const float width = 6.1F * name.size() + 6;
    const Vec tip = origin + arrow;
    const Rect& area = viewport.area();
    const float left = std::min(arrow.x < 0 ? tip.x - width : tip.x, area.right() - width);
    Rect box{std::max(left, area.x), tip.y - (arrow.y < 0 ? 13 : 1), width, 14};
    const auto collides = [&](const Rect& other) { return box.overlaps(other); };
    while (std::ranges::any_of(taken, collides)) box.y += arrow.y < 0 ? -2 : 2;
    taken.push_back(box);
    // A caption that had to give way stays tied to its arrow.
    const Vec nearest{tip.x, std::clamp(tip.y, box.y, box.bottom())};
    if (nearest.y != tip.y) drawing.add(Line{tip, nearest, color::ink.faded(0.4), 1});
    drawing.add(Panel{box, color::paper.faded(0.78), {}, 4});
    drawing.add(Text{box.center(), name, color::ink, Align::center});
  }
}

}  // namespace clusterlab::app
