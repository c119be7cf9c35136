#pragma once

// A cloud without a GPU. It looks as shaders/cloud.vert draws it once all fading is over.

#include "app/plot/drawing.hpp"

namespace clusterlab::app {

struct CloudMark {
  Vec at;
  /// Its colour includes the cloud's opacity.
  MarkStyle style;
};

/// Those that reach into `area`, in the order of painting.
std::vector<CloudMark> visibleMarks(const Cloud& cloud, Rect area);

/// The ring of a point that has just moved.
Mark ringAround(const Cloud& cloud, Vec at);

/// The marks as dots on a clear ground, with two pixels for each of the screen's.
Image rasterised(const Cloud& cloud, const std::vector<CloudMark>& marks, Rect area);

}  // namespace clusterlab::app
