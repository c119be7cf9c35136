#include "app/plot/prototype_marks.hpp"

#include <numbers>

#include "app/plot/palette.hpp"

namespace clusterlab::app {
namespace {

/// The columns of a matrix that takes the unit circle to the mark's outline.
std::array<Place, 2> outlineAxes(const PrototypeMark& mark, const Plane& plane) {
  if (mark.shape != PrototypeShape::ellipse) return {{{mark.radius, 0}, {0, mark.radius}}};
  // Cholesky's factor of the covariance in the plane.
  const Matrix axes = plane.directions();
  const Matrix flat = axes.lazyProduct(mark.covariance).eval().lazyProduct(axes.transpose());
  const double first = std::sqrt(flat(0, 0));
  const double shear = first > 0 ? flat(0, 1) / first : 0;
  return {{{2 * first, 2 * shear}, {0, 2 * std::sqrt(std::max(flat(1, 1) - shear * shear, 0.0))}}};
}

}  // namespace

void drawPrototype(Drawing& drawing, const PrototypeMark& mark, const Plane& plane,
                   const Viewport& viewport, float width) {
  if (mark.shape == PrototypeShape::center) return;
  const Color own = clusterColor(mark.id);
  if (mark.shape == PrototypeShape::segment) {
    const auto endAt = [&](double side) {
      return viewport.toScreen(plane.project(Vector(mark.center + side * mark.reach).data()));
    };
    drawing.add(Line{endAt(-1), endAt(1), own, width * 1.3F});
    return;
  }
  const Place center = plane.project(mark.center.data());
  const auto [a, b] = outlineAxes(mark, plane);
  const double pixels = std::hypot(a.x, a.y, b.y) * viewport.pixelsPerUnit();
  const int corners = 2 * static_cast<int>(std::clamp(pixels / 4, 12.0, 180.0));
  const auto cornerAt = [&](int corner) {
    const double angle = 2 * std::numbers::pi * corner / corners;
    return viewport.toScreen({center.x + a.x * std::cos(angle),
                              center.y + a.y * std::cos(angle) + b.y * std::sin(angle)});
  };
  const int stride = mark.shape == PrototypeShape::zone ? 2 : 1;
  for (int corner = 0; corner < corners; corner += stride)
    drawing.add(Line{cornerAt(corner), cornerAt(corner + 1), own, width});
}

PrototypeMark markBetween(const PrototypeMark& from, PrototypeMark to, double progress) {
  to.center = from.center + (to.center - from.center) * progress;
  if (from.shape != to.shape) return to;
  to.radius = std::lerp(from.radius, to.radius, progress);
  to.covariance = from.covariance + (to.covariance - from.covariance) * progress;
  // A segment is the same from either end.
  const Vector reach = from.reach.dot(to.reach) < 0 ? Vector(-from.reach) : from.reach;
  to.reach = reach + (to.reach - reach) * progress;
  return to;
}

}  // namespace clusterlab::app
