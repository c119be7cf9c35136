#include "app/plot/voronoi.hpp"

#include <utility>

namespace clusterlab::app {
namespace {

// Sutherland and Hodgman's clipping, at the bisector of two sites.
std::vector<Place> nearerPart(const std::vector<Place>& polygon, Place own, Place other) {
  const Place middle = Box{own, other}.center();
  const auto beyond = [&](Place place) {
    return (place.x - middle.x) * (other.x - own.x) + (place.y - middle.y) * (other.y - own.y);
  };
  std::vector<Place> kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Place from = polygon[i];
    const Place to = polygon[(i + 1) % polygon.size()];
    if (beyond(from) <= 0) kept.push_back(from);
    if ((beyond(from) <= 0) == (beyond(to) <= 0)) continue;
    const double part = beyond(from) / (beyond(from) - beyond(to));
    kept.push_back({from.x + part * (to.x - from.x), from.y + part * (to.y - from.y)});
  }
  return kept;
}

}  // namespace

std::vector<Place> voronoiCell(std::span<const Place> sites, int index, const Box& box) {
  std::vector<Place> cell{box.low, {box.low.x, box.high.y}, box.high, {box.high.x, box.low.y}};
  for (int other = 0; std::cmp_less(other, sites.size()); ++other) {
    if (sites[other] != sites[index]) {
      cell = nearerPart(cell, sites[index], sites[other]);
    } else if (other < index) {
      return {};
    }
  }
  return cell;
}

}  // namespace clusterlab::app
