#include "app/plot/drawing.hpp"

#include <numbers>

namespace clusterlab::app {

void Drawing::add(Item item) { items.push_back(std::move(item)); }

void Drawing::addArrow(Line line, float clearance) {
  const float length = (line.to - line.from).length();
  const float head = 4 + 3 * line.width;
  if (length < 2 * clearance + head) return;
  const Vec along = (line.to - line.from) * (1 / length);
  const Vec tip = line.to - along * clearance;
  const Vec across = Vec{-along.y, along.x} * (head * 0.45F);
  line.from = line.from + along * clearance;
  line.to = tip - along * head;
  add(line);
  add(Polygon{{tip, line.to + across, line.to - across}, line.color});
}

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
