#include "app/plot/projection.hpp"

namespace clusterlab::app {
namespace {

Task<Plane> principalPlane(PointsPtr points) {
  auto components =
      std::make_shared<const PrincipalComponents>(co_await principalComponents(points));
  Matrix projected = co_await projectPoints(points, *components, 2);
  co_return Plane(points, components, co_await Points::from(std::move(projected)));
}

}  // namespace

void Projection::rebuild(const PointsPtr& points, std::optional<Axes> axes) {
  axes_ = axes;
  components_.cancel();
  const int dimensions = points->dimensions();
  const bool chosen = dimensions > 2 && axes && std::ranges::max(*axes) < dimensions;
  if (dimensions > 2 && !chosen && points->size() > 0) components_.start(principalPlane(points));
  plane_ = std::make_unique<Plane>(points, chosen ? *axes : Axes{0, 1});
}

bool Projection::advance() {
  auto finished = components_.advance();
  if (finished) *plane_ = std::move(*finished);
  return finished.has_value();
}

}  // namespace clusterlab::app
