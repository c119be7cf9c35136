#pragma once

#include <vector>

#include "app/plot/drawing.hpp"
#include "app/view.hpp"
#include "core/lab/principal_components.hpp"

namespace clusterlab::app {

/// Several points at one place.
struct Stack {
  int firstRow = 0;
  int count = 0;
};

/// The points as the plot shows them: two of their columns, one column along the x axis, or their
/// first two principal components.
class Plane {
 public:
  using ComponentsPtr = std::shared_ptr<const PrincipalComponents>;

  explicit Plane(const PointsPtr& points, Axes axes = {0, 1})
      : Plane(points, nullptr, points, axes) {}
  /// `flat` holds the points' coordinates on the components.
  Plane(PointsPtr points, ComponentsPtr components, PointsPtr flat, Axes axes = {0, 1});

  /// At most this many of the points, spread over the rows, in the same plane.
  [[nodiscard]] Plane sample(int most) const;

  [[nodiscard]] const PointsPtr& source() const { return source_; }
  [[nodiscard]] int size() const { return source_->size(); }
  /// Whether distances in the plot are those that the methods use.
  [[nodiscard]] bool isExact() const { return source_->dimensions() <= 2; }

  /// Null if the axes are columns.
  [[nodiscard]] const ComponentsPtr& components() const { return components_; }
  /// The plane's two axes in the points' space, as rows.
  [[nodiscard]] Matrix directions() const;
  [[nodiscard]] Axes axes() const { return axes_; }

  [[nodiscard]] Place placeOf(int row) const {
    return {(*flat_)(row, axes_[0]), flat_->dimensions() > 1 ? (*flat_)(row, axes_[1]) : 0};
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
  void placeMarks(int repeats) const;
  [[nodiscard]] Place cloudOrigin() const;
  [[nodiscard]] double cloudUnit() const;
  [[nodiscard]] Place onAxes(const double* flat) const;

  PointsPtr source_;
  ComponentsPtr components_;
  PointsPtr flat_;
  Axes axes_;
  Box bounds_;
  std::vector<Stack> stacks_;
  mutable std::shared_ptr<const std::vector<Vec>> positions_;
};

}  // namespace clusterlab::app
