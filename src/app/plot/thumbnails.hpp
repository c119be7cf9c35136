#pragma once

#include <map>

#include "app/plot/plane.hpp"
#include "core/lab/matching.hpp"
#include "core/method.hpp"

namespace clusterlab::app {

/// Small pictures of results. They show a sample of a large set, so that each is made at once.
class Thumbnails {
 public:
  /// If `step` has a partition, the points must be few enough to need no sample.
  Drawing draw(Rect area, const Plane& plane, const Method& method, const Step& step,
               const Relabelling& colors = sameLabels);

 private:
  using Key = std::pair<std::shared_ptr<const void>, Relabelling>;

  std::weak_ptr<const Points> source_;
  Box bounds_;
  std::unique_ptr<Plane> sample_;
  std::map<Key, StylesPtr> styles_;
};

}  // namespace clusterlab::app
