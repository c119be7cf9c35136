#include "app/plot/drawing.hpp"

#include <numbers>

namespace clusterlab::app {

void Drawing::add(Item item) { items.push_back(std::move(item)); }

std::vector<Vec> cornersOf(Shape shape, Vec at, float radius) {
  const Outline& outline = outlines[shape];
  const int count = outline.sides > 0 ? static_cast<int>(outline.sides) : radius > 5 ? 32 : 14;
  std::vector<Vec> corners;
  corners.reserve(count);
  for (int corner = 0; corner < count; ++corner) {
    const float turn = outline.rotation + static_cast<float>(corner) / count;
    const float angle = 2 * std::numbers::pi_v<float> * turn;
    corners.push_back(at + Vec{std::sin(angle), -std::cos(angle)} * (radius * outline.reach));
  }
  return corners;
}

}  // namespace clusterlab::app
