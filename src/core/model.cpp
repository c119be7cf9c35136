#include "core/model.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

namespace clusterlab {

Model::Model(Matrix startCenters) : centers(std::move(startCenters)), ids(centers.rows()) {
  std::iota(ids.begin(), ids.end(), 0);
}

int Model::indexOf(Label id) const {
  const auto found = std::ranges::find(ids, id);
  return found == ids.end() ? -1 : static_cast<int>(found - ids.begin());
}

void Model::remove(Label id) {
  const int index = indexOf(id);
  for (int next = index + 1; next < size(); ++next) centers.row(next - 1) = centers.row(next);
  centers.conservativeResize(size() - 1, Eigen::NoChange);
  const auto eraseFrom = [index](auto&... lists) {
    ((lists.empty() ? void() : void(lists.erase(lists.begin() + index))), ...);
  };
  eraseFrom(ids, covariances, priors, scales, radii, lines);
}

bool Model::has(PrototypeShape shape) const {
  switch (shape) {
    case PrototypeShape::center: return true;
    case PrototypeShape::ellipse: return !covariances.empty();
    case PrototypeShape::segment: return !lines.empty();
    case PrototypeShape::ring: return !radii.empty();
    case PrototypeShape::zone: return !scales.empty();
  }
  std::unreachable();
}

double largestShift(const Model& before, const Model& after) {
  double largest = 0;
  for (int index = 0; index < after.size(); ++index) {
    const auto earlier = before.centers.row(before.indexOf(after.ids[index]));
    largest = std::max(largest, (after.centers.row(index) - earlier).norm());
  }
  return largest;
}

CenterPair closestCenters(const Matrix& centers) {
  CenterPair closest{0, 0, std::numeric_limits<double>::infinity()};
  for (int first = 0; first < centers.rows(); ++first) {
    for (int second = first + 1; second < centers.rows(); ++second) {
      const double distance = (centers.row(first) - centers.row(second)).norm();
      if (distance < closest.distance) closest = {first, second, distance};
    }
  }
  return closest;
}

}  // namespace clusterlab
