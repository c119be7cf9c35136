#include "core/prototypes.hpp"

#include <cmath>

namespace clusterlab {
namespace {

/// The Euclidean distance between two lists of numbers, in units of `unit`.
double gapBetween(const double* first, const double* second, Eigen::Index count, double unit = 1) {
  double sum = 0;
  for (Eigen::Index i = 0; i < count; ++i) {
    const double difference = (first[i] - second[i]) / unit;
    sum += difference * difference;
  }
  return std::sqrt(sum);
}

/// In one column, this is the difference of the standard deviations.
double covarianceGap(const Covariance& first, const Covariance& second) {
  const double deviations =
      std::sqrt(first.spectrum.values.front()) + std::sqrt(second.spectrum.values.front());
  return gapBetween(first.matrix.data(), second.matrix.data(), first.matrix.size(), deviations);
}

bool canSlide(const Model& model) { return !model.lines.empty() && model.blend == 0; }

}  // namespace

Vector anchorOf(const Points& points, Prototype prototype) {
  const auto& [model, index] = prototype;
  Vector center = model.centers.row(index);
  if (!canSlide(model)) return center;
  const Vector& direction = model.lines[index].direction;
  return center + direction * direction.dot(points.mean() - center);
}

double prototypeGap(const Points& points, Prototype first, Prototype second) {
  const auto& [a, i] = first;
  const auto& [b, j] = second;
  const int d = points.dimensions();
  double gap = canSlide(a)
                   ? gapBetween(anchorOf(points, first).data(), anchorOf(points, second).data(), d)
                   : gapBetween(a.center(i), b.center(j), d);
  const auto include = [&gap](double part) { gap = std::max(gap, std::abs(part)); };
  if (!a.radii.empty()) include(a.radii[i] - b.radii[j]);
  if (!a.scales.empty()) include(std::sqrt(a.scales[i]) - std::sqrt(b.scales[j]));
  if (!a.covariances.empty()) include(covarianceGap(a.covariances[i], b.covariances[j]));
  if (!a.lines.empty()) {
    const Vector& own = a.lines[i].direction;
    const Vector& other = b.lines[j].direction;
    include(points.spread() * (own - other * (own.dot(other) < 0 ? -1 : 1)).norm());
  }
  return gap;
}

double largestChange(const Points& points, const Model& before, const Model& after) {
  double largest = canSlide(after) ? largestShift(before, after) : 0;
  for (int index = 0; index < after.size(); ++index) {
    largest = std::max(largest, prototypeGap(points, {before, index}, {after, index}));
  }
  return largest;
}

Matrix directionsOf(const Model& model) {
  Matrix directions(model.size(), model.centers.cols());
  for (int index = 0; index < model.size(); ++index) {
    directions.row(index) = model.lines[index].direction;
  }
  return directions;
}

std::vector<PrototypeMark> marksOf(const Model& model, PrototypeShape shape) {
  if (!model.has(shape)) shape = PrototypeShape::center;
  std::vector<PrototypeMark> marks;
  for (int index = 0; index < model.size(); ++index) {
    PrototypeMark mark{model.ids[index], shape, model.centers.row(index)};
    switch (shape) {
      case PrototypeShape::center: break;
      case PrototypeShape::ellipse: mark.covariance = model.covariances[index].matrix; break;
      case PrototypeShape::segment:
        mark.reach = model.lines[index].direction * model.lines[index].halfLength;
        break;
      case PrototypeShape::ring: mark.radius = model.radii[index]; break;
      case PrototypeShape::zone: mark.radius = std::sqrt(model.scales[index]); break;
    }
    marks.push_back(std::move(mark));
  }
  return marks;
}

}  // namespace clusterlab
