#pragma once

#include "core/method.hpp"
#include "core/starts.hpp"

namespace clusterlab {

/// A kind of prototype that a few points decide.
struct SampledShape {
  int pointsNeeded = 0;
  /// One prototype through these rows, which need not differ.
  Task<Model> (*through)(Matrix rows) = nullptr;
  decltype(Method::measure) measure = nullptr;
};

/// Lays many prototypes through a few random points each, as RANSAC does (Fischler and Bolles
/// 1981), and picks the k that leave the least sum of distances over a sample of the points.
Task<Expected<Start>> sampledStart(const Points& points, int k, Random random, SampledShape shape);

}  // namespace clusterlab
