#pragma once

#include "app/plot/drawing.hpp"
#include "core/method.hpp"

namespace clusterlab::app {

struct Contour {
  Place from;
  Place to;
  Label id = 0;
  float level = 0;
};

/// The memberships that a point would have, over a part of the plane.
struct MembershipField {
  /// Its edges run along the outer edges of the pixels.
  Box box;
  std::shared_ptr<const Pixels> pixels;
  /// Where a membership is 0.5, 0.6, … 0.9.
  std::vector<Contour> contours{};
};

struct FieldRequest {
  const Method* method = nullptr;
  ModelPtr model;
  Parameters parameters;
  Viewport viewport;
  bool operator==(const FieldRequest&) const = default;
};

/// Evaluates the method's own membership rule on a grid with cells of `cellPixels`.
Task<MembershipField> computeField(FieldRequest request, int cellPixels);

}  // namespace clusterlab::app
