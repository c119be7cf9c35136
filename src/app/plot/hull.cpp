#include "app/plot/hull.hpp"

#include <algorithm>

namespace clusterlab::app {

// Andrew's monotone chain: the upper half from the left, then the lower half from the right.
std::vector<Place> convexHull(std::vector<Place> places) {
  std::ranges::sort(places, {}, [](Place place) { return std::pair(place.x, place.y); });
  places.erase(std::ranges::unique(places).begin(), places.end());
  if (places.size() < 3) return places;
  const auto turnsRight = [](Place a, Place b, Place c) {
    return (b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x);
  };
  std::vector<Place> hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t done = hull.size();
    for (const Place place : places) {
      while (hull.size() >= done + 2 && !turnsRight(hull[hull.size() - 2], hull.back(), place)) {
        hull.pop_back();
      }
      hull.push_back(place);
    }
    hull.pop_back();
    std::ranges::reverse(places);
  }
  return hull;
}

}  // namespace clusterlab::app
