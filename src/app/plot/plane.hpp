#pragma once

#include <vector>

#include "app/plot/drawing.hpp"
#include "core/points.hpp"

namespace clusterlab::app {

/// Several points at one place.
struct Stack {
  int firstRow = 0;
  int count = 0;
};

/// The points as the plot shows them: their first two columns, or one column along the x axis.
class Plane {
 public:
  explicit Plane(PointsPtr points);

  [[nodiscard]] const PointsPtr& source() const { return source_; }
  [[nodiscard]] int size() const { return source_->size(); }
  /// Whether distances in the plot are those that the methods use.
  [[nodiscard]] bool isExact() const { return source_->dimensions() <= 2; }

  [[nodiscard]] Place placeOf(int row) const {
    return {(*source_)(row, 0), source_->dimensions() > 1 ? (*source_)(row, 1) : 0};
  }
  [[nodiscard]] Place project(const double* coordinates) const;
  /// The inverse of `project`, for an exact plane.
  [[nodiscard]] Vector lift(Place place) const;

  [[nodiscard]] Box bounds() const { return bounds_; }
  /// The bounds with a margin.
  [[nodiscard]] Box fitted() const;
  /// Only for sets small enough that a count beside a point can be read.
  [[nodiscard]] const std::vector<Stack>& stacks() const { return stacks_; }

  /// All points as unstyled marks, each `repeats` times.
  [[nodiscard]] Cloud cloud(const Viewport& viewport, int repeats = 1) const;

  /// The point nearest to `place`, if it is within `reach`.
  [[nodiscard]] std::optional<int> nearest(Place place, double reach) const;
  /// The points within `reach` of the line between two places.
  [[nodiscard]] std::vector<int> along(Place from, Place to, double reach) const;

 private:
  void findStacks();

  PointsPtr source_;
  Box bounds_;
  std::vector<Stack> stacks_;
  mutable std::shared_ptr<const std::vector<Vec>> positions_;
};

}  // namespace clusterlab::app
