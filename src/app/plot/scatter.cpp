#include "app/plot/scatter.hpp"

#include "app/plot/axes.hpp"
#include "app/plot/biplot.hpp"
#include "app/plot/palette.hpp"
#include "app/plot/prototype_marks.hpp"
#include "app/plot/voronoi.hpp"

namespace clusterlab::app {
namespace {

constexpr int mostNamedPoints = 30;
constexpr int mostLinks = 2000;
constexpr int mostTrailSteps = 200;

class ScatterDrawer {
 public:
  explicit ScatterDrawer(const Scatter& scatter)
      : scatter_(scatter),
        plane_(scatter.plane),
        viewport_(scatter.stage.viewport()),
        snapshot_(scatter.showsRun ? scatter.stage.stepper().snapshot().get() : nullptr),
        drawing_{viewport_.area(), scatter.backdrop} {
    // While a large run catches up with an edit, its last snapshot may be of other points.
    if (snapshot_ != nullptr &&
        (snapshot_->points->size() != plane_.size() ||
         snapshot_->points->dimensions() != plane_.source()->dimensions())) {
      snapshot_ = nullptr;
    }
    if (snapshot_ == nullptr || !showsCenters(snapshot_->step)) return;
    marks_ = scatter.stage.marks();
    for (PrototypeMark& mark : marks_) {
      ids_.push_back(std::exchange(mark.id, shown(mark.id)));
      centers_.push_back(plane_.project(mark.center.data()));
    }
  }

  Drawing draw() && {
    if (scatter_.view.regions && plane_.isExact() && !centers_.empty() && drawing_.items.empty()) {
      isSoft(*snapshot_->method, snapshot_->step) ? drawField() : drawRegions();
    }
    drawGrid(drawing_, viewport_);
    drawAxisLabels(drawing_, viewport_, scatter_.catalog.numbers(), axisName(scatter_, 0),
                   axisName(scatter_, 1));
    if (scatter_.view.links && !centers_.empty()) drawLinks();
    for (const auto row : {scatter_.selected, scatter_.highlighted}) {
      if (row) drawSpokes(*row);
    }
    for (const PrototypeMark& mark : marks_) drawPrototype(drawing_, mark, plane_, viewport_, 2.5);
    const Cloud cloud = styledCloud();
    const bool pointsOnTop = plane_.size() <= mostPointsAboveCenters;
    if (!pointsOnTop) drawing_.add(cloud);
    if (scatter_.view.trails && !centers_.empty()) drawTrails();
    drawVariableArrows(drawing_, scatter_, centers_);
    for (std::size_t i = 0; i < centers_.size(); ++i)
      drawCenter(shown(ids_[i]), centers_[i], pointsOnTop);
    if (pointsOnTop) drawing_.add(cloud);
    drawPointLabels(cloud.radius);
    return std::move(drawing_);
  }

 private:
  [[nodiscard]] Vec screenOf(int row) const { return viewport_.toScreen(plane_.placeOf(row)); }

  [[nodiscard]] Label shown(Label id) const { return scatter_.stage.colors()[id]; }

  void drawRegions() {
    for (int index = 0; std::cmp_less(index, centers_.size()); ++index) {
      Polygon region{{}, clusterColor(shown(ids_[index])).faded(0.09)};
      for (const Place corner : voronoiCell(centers_, index, viewport_.visible())) {
        region.corners.push_back(viewport_.toScreen(corner));
      }
      const std::vector<Vec> corners = region.corners;
      drawing_.add(std::move(region));
      for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec next = corners[(i + 1) % corners.size()];
        if (!viewport_.area().inset(0.5, 0.5).contains((corners[i] + next) * 0.5)) continue;
        drawing_.add(Line{corners[i], next, color::ink.faded(0.1)});
      }
    }
  }

  void drawField() {
    const auto& field = scatter_.stage.field();
    if (!field) return;
    drawing_.add(Image{field->pixels, viewport_.areaOf(field->box)});
    for (const Contour& contour : field->contours) {
      // Prototypes with a shape bring lines enough.
      if (contour.level > 0.5F && marks_.front().shape != PrototypeShape::center) continue;
      drawing_.add(Line{viewport_.toScreen(contour.from), viewport_.toScreen(contour.to),
                        clusterColor(contour.id).faded(contour.level == 0.5F ? 0.6 : 0.32)});
    }
  }

  void drawLinks() {
    const int stride = plane_.size() / mostLinks + 1;
    for (int row = 0; row < plane_.size(); row += stride) {
      const Label id = snapshot_->labels[row];
      const int index = snapshot_->step.model->indexOf(id);
      if (index < 0) continue;
      drawing_.add(Line{screenOf(row), viewport_.toScreen(centers_[index]),
                        clusterColor(shown(id)).faded(plane_.size() > 300 ? 0.14 : 0.3)});
    }
  }

  /// The distances in a point's row of the table.
  void drawSpokes(int row) {
    // The distance to a line or a ring is not that to its centre.
    for (std::size_t i = 0; i < centers_.size() && snapshot_->method->isCompact(); ++i) {
      const bool own = ids_[i] == snapshot_->labels[row];
      drawing_.add(Line{screenOf(row), viewport_.toScreen(centers_[i]),
                        clusterColor(shown(ids_[i])).faded(own ? 0.9 : 0.5), own ? 2.F : 1.F});
    }
    drawing_.add(Mark{screenOf(row), 0, 15, color::accent.faded(0.16), color::accent,
                      row == scatter_.selected ? 2.F : 0.F});
  }

  [[nodiscard]] Cloud styledCloud() const {
    const int slices = snapshot_ != nullptr ? snapshot_->slices : 1;
    Cloud cloud = plane_.cloud(viewport_, slices);
    if (slices > 1) cloud.radius *= 1.35F;
    const bool restyled = scatter_.styles && scatter_.styles->size() == cloud.positions->size();
    if (!restyled && snapshot_ == nullptr) return cloud;
    cloud.styles = restyled ? scatter_.styles : snapshot_->styles;
    if (const int ringed = restyled ? scatter_.ringed : snapshot_->moved; ringed > 0) {
      cloud.ringOpacity = std::min(1.F, 12 / std::sqrt(static_cast<float>(ringed)));
    }
    const SnapshotPtr& earlier = scatter_.stage.earlier();
    if (!restyled && earlier && earlier->styles->size() == cloud.styles->size()) {
      cloud.earlierStyles = earlier->styles;
      cloud.fade = scatter_.stage.progress();
    }
    return cloud;
  }

  void drawTrails() {
    const std::vector<Step>& steps = scatter_.stage.stepper().shownTimeline().steps();
    const int end = std::min<int>(snapshot_->index, steps.size());
    const int stride = end / mostTrailSteps + 1;
    for (std::size_t i = 0; i < centers_.size(); ++i) {
      const Color own = clusterColor(shown(ids_[i]));
      std::vector<Vec> stops;
      for (int at = 0; at < end; at += stride) {
        const Model& model = *steps[at].model;
        const int index = model.indexOf(ids_[i]);
        if (index < 0 || &model == snapshot_->step.model.get()) continue;
        const Vec stop = viewport_.toScreen(plane_.project(model.center(index)));
        if (stops.empty() || (stop - stops.back()).length() > 3) stops.push_back(stop);
      }
      stops.push_back(viewport_.toScreen(centers_[i]));
      for (std::size_t stop = 0; stop + 1 < stops.size(); ++stop) {
        drawing_.add(Line{stops[stop], stops[stop + 1], own, 1.8F, true});
        if (stop > 0) drawing_.add(Mark{stops[stop], 0, 2.5, color::paper, own, 1.2F});
      }
      if (stops.size() > 1) {
        drawing_.add(
            Mark{stops[0], clusterShape(shown(ids_[i])), 7, color::paper.faded(0.55), own, 1.5});
      }
    }
  }

  void drawCenter(Label id, Place place, bool pointsOnTop) {
    const Vec at = viewport_.toScreen(place);
    const auto covered =
        pointsOnTop ? plane_.nearest(place, 12 / viewport_.pixelsPerUnit()) : std::optional<int>();
    const float radius = covered ? centerRadius + 4 : centerRadius;
    drawing_.add(Mark{at, clusterShape(id), radius, color::paper, clusterColor(id), 3});
    drawing_.add(Text{covered ? at + Vec{-radius - 10, radius + 6} : at, clusterLetter(id),
                      color::ink, Align::center, Font::smallBold});
  }

  void drawPointLabels(float radius) {
    const Vec beside{radius + 8, -radius - 8};
    const bool named = scatter_.view.names && plane_.size() <= mostNamedPoints;
    std::vector<int> rows;
    for (int row = 0; named && row < plane_.size(); ++row) rows.push_back(row);
    for (const auto row : {scatter_.selected, scatter_.highlighted}) {
      if (row && !std::ranges::contains(rows, *row)) rows.push_back(*row);
    }
    std::vector<Vec> taken;
    for (const int row : rows) {
      const Vec at = screenOf(row) + beside;
      const auto below = static_cast<float>(std::ranges::count(taken, at));
      taken.push_back(at);
      drawing_.add(Text{at - Vec{0, 16 * below}, pointName(row, scatter_.document.pointNames()),
                        color::ink, Align::left, plane_.size() <= 12 ? Font::body : Font::small});
    }
    for (const Stack& stack : plane_.stacks()) {
      const Vec at = screenOf(stack.firstRow);
      drawing_.add(Mark{at, 0, radius + 2.5F, {}, color::ink.faded(0.55), 1});
      if (plane_.stacks().size() > mostNamedPoints && stack.firstRow != scatter_.highlighted)
        continue;
      drawing_.add(Text{at + Vec{radius + 4, radius + 4}, "×" + std::to_string(stack.count),
                        color::ink, Align::left, Font::smallBold});
    }
  }

  const Scatter& scatter_;
  const Plane& plane_;
  const Viewport& viewport_;
  const Snapshot* snapshot_;
  std::vector<PrototypeMark> marks_;
  Labels ids_;
  std::vector<Place> centers_;
  Drawing drawing_;
};

}  // namespace

Drawing drawScatter(const Scatter& scatter) { return ScatterDrawer(scatter).draw(); }

ModelPtr startCenters(const Stage& stage) {
  const Timeline& timeline = stage.stepper().timeline();
  if (const auto* given = std::get_if<ModelPtr>(&timeline.options.start)) return *given;
  return timeline.steps().empty() ? nullptr : timeline.steps().front().model;
}

}  // namespace clusterlab::app
