#pragma once

#include "app/plot/plane.hpp"
#include "core/prototypes.hpp"

namespace clusterlab::app {

/// What a prototype has besides its centre. An ellipse runs at two standard deviations. In a
/// projection each is the outline of its shadow.
void drawPrototype(Drawing& drawing, const PrototypeMark& mark, const Plane& plane,
                   const Viewport& viewport, float width);

/// The mark that is the share `progress` of the way from `from` to `to`.
PrototypeMark markBetween(const PrototypeMark& from, PrototypeMark to, double progress);

}  // namespace clusterlab::app
