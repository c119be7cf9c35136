#include "app/plot/geometry.hpp"

#include <algorithm>

#include "core/limits.hpp"

namespace clusterlab::app {

Rect Rect::cutLeft(float size, float gap) {
  const Rect strip{x, y, size, height};
  x += size + gap;
  width -= size + gap;
  return strip;
}

Rect Rect::cutRight(float size, float gap) {
  const Rect strip{right() - size, y, size, height};
  width -= size + gap;
  return strip;
}

Rect Rect::cutTop(float size, float gap) {
  const Rect strip{x, y, width, size};
  y += size + gap;
  height -= size + gap;
  return strip;
}

Rect Rect::cutBottom(float size, float gap) {
  const Rect strip{x, bottom() - size, width, size};
  height -= size + gap;
  return strip;
}

double Box::largestCoordinate() const {
  return std::max({std::abs(low.x), std::abs(low.y), std::abs(high.x), std::abs(high.y)});
}

bool Box::contains(const Box& other) const {
  return low.x <= other.low.x && low.y <= other.low.y && high.x >= other.high.x &&
         high.y >= other.high.y;
}

bool Box::isViewable() const {
  const double least = std::max(limits::smallestExtent / 1e6, largestCoordinate() * 1e-13);
  return width() > 0 && height() > 0 && extent() >= least &&
         largestCoordinate() <= 100 * limits::magnitude;
}

Viewport::Viewport(Rect area, const Box& window)
    : area_(area),
      center_(window.center()),
      scale_(std::min(std::max(area.width, 1.F) / window.width(),
                      std::max(area.height, 1.F) / window.height())) {}

Vec Viewport::toScreen(Place place) const {
  constexpr double farthest = 1e6;
  const double x = (place.x - center_.x) * scale_;
  const double y = (center_.y - place.y) * scale_;
  const double shrink = farthest / std::max({farthest, std::abs(x), std::abs(y)});
  return area_.center() + Vec{static_cast<float>(x * shrink), static_cast<float>(y * shrink)};
}

Rect Viewport::areaOf(const Box& box) const {
  const Vec corner = toScreen(Place{box.low.x, box.high.y});
  const Vec size = toScreen(Place{box.high.x, box.low.y}) - corner;
  return {corner.x, corner.y, size.x, size.y};
}

Place Viewport::toPlane(Vec point) const {
  const Vec offset = point - area_.center();
  return {center_.x + offset.x / scale_, center_.y - offset.y / scale_};
}

Box Viewport::visible() const {
  return {toPlane({area_.x, area_.bottom()}), toPlane({area_.right(), area_.y})};
}

Box Viewport::moved(Vec from, Vec to, double factor) const {
  Viewport next = *this;
  next.scale_ *= factor;
  const Place held = toPlane(from);
  const Place under = next.toPlane(to);
  next.center_ = {center_.x + held.x - under.x, center_.y + held.y - under.y};
  return next.visible();
}

RoundStep::RoundStep(double least) : exponent_(static_cast<int>(std::floor(std::log10(least)))) {
  for (const int digit : {1, 2, 5}) {
    digit_ = digit;
    if (times(1) >= least) return;
  }
  digit_ = 1;
  ++exponent_;
}

double RoundStep::times(double count) const {
  const double power = std::pow(10.0, std::abs(exponent_));
  // Adding zero turns -0 into 0.
  return (exponent_ < 0 ? count * digit_ / power : count * digit_ * power) + 0.0;
}

}  // namespace clusterlab::app
