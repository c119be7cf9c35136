#include "app/plot/plane.hpp"

#include <algorithm>
#include <map>

#include "app/plot/palette.hpp"
#include "core/limits.hpp"

namespace clusterlab::app {
namespace {

constexpr int mostStackedPoints = 3000;

float markRadius(int count, const Rect& area) {
  const float room = std::sqrt(area.width * area.height / std::max(count, 1));
  const float largest = std::clamp(std::min(area.width, area.height) / 40, 1.5F, 7.F);
  return std::clamp(0.6F * std::sqrt(room), 1.F, largest);
}

}  // namespace

Plane::Plane(PointsPtr points, ComponentsPtr components, PointsPtr flat, Axes axes)
    : source_(std::move(points)),
      components_(std::move(components)),
      flat_(std::move(flat)),
      axes_(axes),
      bounds_{onAxes(flat_->lowest().data()), onAxes(flat_->highest().data())} {
  if (size() <= mostStackedPoints) findStacks();
  // Here rather than in the first frame, which has them to hand over.
  placeMarks(1);
}

Plane Plane::sample(int most) const {
  if (size() <= most) return *this;
  // Even steps could fall in with a pattern in the rows, such as groups that take turns.
  Random random(1);
  const double stride = static_cast<double>(size()) / most;
  std::vector<int> rows(most);
  for (int i = 0; i < most; ++i) rows[i] = static_cast<int>((i + random.uniform()) * stride);
  const auto rowsOf = [&](const Points& all) {
    return std::make_shared<const Points>(all.rows()(rows, Eigen::placeholders::all));
  };
  return {rowsOf(*source_), components_, rowsOf(*flat_), axes_};
}

void Plane::findStacks() {
  std::map<std::pair<double, double>, Stack> byPlace;
  for (int row = 0; row < size(); ++row) {
    const Place place = placeOf(row);
    ++byPlace.try_emplace({place.x, place.y}, row).first->second.count;
  }
  for (const auto& [place, stack] : byPlace) {
    if (stack.count > 1) stacks_.push_back(stack);
  }
}

Place Plane::onAxes(const double* flat) const {
  return {flat[axes_[0]], flat_->dimensions() > 1 ? flat[axes_[1]] : 0};
}

Place Plane::project(const double* coordinates) const {
  if (!components_) return onAxes(coordinates);
  return onAxes(components_->project(Vector::Map(coordinates, source_->dimensions()), 2).data());
}

Matrix Plane::directions() const {
  if (components_) return components_->axes.topRows(2);
  Matrix rows = Matrix::Zero(2, source_->dimensions());
  for (int axis = 0; axis < std::min(2, source_->dimensions()); ++axis) rows(axis, axes_[axis]) = 1;
  return rows;
}

Vector Plane::lift(Place place) const {
  return Eigen::RowVector2d(place.x, place.y).head(source_->dimensions());
}

Box Plane::fitted() const {
  if (size() == 0) return {{-0.5, -0.5}, {10.5, 10.5}};
  const double least = std::max(bounds_.largestCoordinate() * 1e-12, limits::smallestExtent);
  const double share = size() <= 12 ? 0.22 : 0.08;
  const double margin = std::max(bounds_.extent() > 0 ? share * bounds_.extent() : 5, least);
  return {{bounds_.low.x - margin, bounds_.low.y - margin},
          {bounds_.high.x + margin, bounds_.high.y + margin}};
}

// Floats keep their digits only near the data, and near 1.
Place Plane::cloudOrigin() const { return onAxes(flat_->mean().data()); }
double Plane::cloudUnit() const { return bounds_.extent() > 0 ? bounds_.extent() : 1; }

void Plane::placeMarks(int repeats) const {
  const Place origin = cloudOrigin();
  const double shrink = 1 / cloudUnit();
  std::vector<Vec> positions(static_cast<std::size_t>(size()) * repeats);
  Vec* next = positions.data();
  for (int row = 0; row < size(); ++row) {
    const Place place = placeOf(row);
    const Vec position{static_cast<float>((place.x - origin.x) * shrink),
                       static_cast<float>((origin.y - place.y) * shrink)};
    for (int repeat = 0; repeat < repeats; ++repeat) *next++ = position;
  }
  positions_ = std::make_shared<const std::vector<Vec>>(std::move(positions));
}

Cloud Plane::cloud(const Viewport& viewport, int repeats) const {
  if (std::cmp_not_equal(positions_->size(), size() * repeats)) placeMarks(repeats);
  const Place origin = cloudOrigin();
  const Place middle = viewport.visible().center();
  const double scale = viewport.pixelsPerUnit();
  const Vec shift{static_cast<float>((origin.x - middle.x) * scale),
                  static_cast<float>((middle.y - origin.y) * scale)};
  const float crowding = size() / std::max(viewport.area().width * viewport.area().height, 1.F);
  return {.positions = positions_,
          .plain = color::unassigned,
          .offset = viewport.area().center() + shift,
          .scale = static_cast<float>(cloudUnit() * scale),
          .radius = markRadius(size(), viewport.area()),
          .opacity = std::clamp(0.09F / std::sqrt(crowding), 0.08F, 1.F)};
}

std::optional<int> Plane::nearest(Place place, double reach) const {
  std::optional<int> found;
  double least = reach * reach;
  for (int row = 0; row < size(); ++row) {
    const Place own = placeOf(row);
    const double distance = std::pow(own.x - place.x, 2) + std::pow(own.y - place.y, 2);
    if (distance >= least) continue;
    least = distance;
    found = row;
  }
  return found;
}

std::vector<int> Plane::along(Place from, Place to, double reach) const {
  const Eigen::Vector2d stroke(to.x - from.x, to.y - from.y);
  const double length = stroke.squaredNorm();
  const Place middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
  const double farthest = std::pow(reach * 1.001 + std::sqrt(length) / 2, 2);
  std::vector<int> rows;
  for (int row = 0; row < size(); ++row) {
    const Place own = placeOf(row);
    if (std::pow(own.x - middle.x, 2) + std::pow(own.y - middle.y, 2) > farthest) continue;
    const Eigen::Vector2d offset(own.x - from.x, own.y - from.y);
    const double part = length > 0 ? std::clamp(offset.dot(stroke) / length, 0.0, 1.0) : 0;
    if ((offset - part * stroke).squaredNorm() <= reach * reach) rows.push_back(row);
  }
  return rows;
}

}  // namespace clusterlab::app
