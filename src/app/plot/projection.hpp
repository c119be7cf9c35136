#pragma once

#include "app/computation.hpp"
#include "app/plot/plane.hpp"

namespace clusterlab::app {

/// Keeps the plane of some points up to date. Until their principal components are known, it shows
/// their first two columns.
class Projection {
 public:
  explicit Projection(const PointsPtr& points) { rebuild(points, std::nullopt); }

  /// Cheap if nothing has changed. Returns whether something has.
  bool show(const PointsPtr& points, std::optional<Axes> axes) {
    if (points == plane_->source() && axes == axes_) return false;
    rebuild(points, axes);
    return true;
  }

  /// Does one slice of work. True if that changed the plane.
  bool advance();

  [[nodiscard]] bool running() const { return components_.running(); }
  [[nodiscard]] const Plane& plane() const { return *plane_; }

 private:
  void rebuild(const PointsPtr& points, std::optional<Axes> axes);

  std::unique_ptr<Plane> plane_;
  std::optional<Axes> axes_;
  Computation<Plane> components_;
};

}  // namespace clusterlab::app
