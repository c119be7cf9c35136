#pragma once

#include "app/document.hpp"
#include "app/view.hpp"
#include "core/input/value.hpp"

namespace clusterlab::app {

inline constexpr int sceneVersion = 1;

/// What a link or a file holds. docs/scenes.md describes the format.
struct Scene {
  Document document{};
  /// The place on the timeline.
  int step = 0;
  View view{};
  bool operator==(const Scene&) const = default;
};

/// Refuses a scene from which no run can start, unless it calls itself a draft.
Expected<Scene> readScene(const Value& value);
Value writeScene(const Scene& scene);

}  // namespace clusterlab::app
