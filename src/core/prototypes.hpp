#pragma once

// Whole prototypes: how far apart two are, and the marks that draw them.

#include "core/model.hpp"

namespace clusterlab {

struct Prototype {
  const Model& model;
  int index = 0;
};

/// The centre. A line's centre can slide without changing any distance, unless it has a blend; such
/// a line is anchored where it passes the points' mean most closely.
Vector anchorOf(const Points& points, Prototype prototype);

/// For two prototypes of one kind, the largest of the differences in their anchors, radii, zones,
/// directions and covariances, each as a length.
double prototypeGap(const Points& points, Prototype first, Prototype second);

/// The most that a centre or a prototype differs from its state in `before`, which has the same
/// clusters.
double largestChange(const Points& points, const Model& before, const Model& after);

/// One row a line.
Matrix directionsOf(const Model& model);

/// What draws one prototype, in the points' own coordinates.
struct PrototypeMark {
  Label id = noLabel;
  PrototypeShape shape = PrototypeShape::center;
  Vector center;
  /// Of a ring, or of a zone, on whose edge the membership is ½.
  double radius = 0;
  /// A segment runs from center − reach to center + reach.
  Vector reach{};
  /// Of an ellipse. In a view with the axes A as rows, it is A · covariance · Aᵀ.
  Matrix covariance{};
};

/// Prototypes that have no `shape` yet, as in a warm-up, are marked by their centres alone.
std::vector<PrototypeMark> marksOf(const Model& model, PrototypeShape shape);

/// Below this share of the coordinates' size, a distance from a line or a ring is rounding noise.
/// It counts as 0, or memberships would follow that noise.
inline constexpr double roundingNoise = 1e-14;

}  // namespace clusterlab
