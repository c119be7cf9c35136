#pragma once

#include "app/document.hpp"
#include "app/view.hpp"
#include "core/input/value.hpp"

namespace clusterlab::app {

inline constexpr int sceneVersion = 1;

struct Lesson;
using LessonPtr = std::shared_ptr<const Lesson>;

/// What a link or a file holds. docs/scenes.md describes the format.
struct Scene {
  Document document{};
  /// The place on the timeline.
  int step = 0;
  View view{};
  std::optional<int> selected{};
  LessonPtr lesson{};
  int page = 0;
  bool operator==(const Scene&) const = default;
};

/// What a scene can refer to by name.
struct Library {
  std::span<const Document> presets{};
  /// An object of lessons by id.
  const Value* lessons = nullptr;
};

/// Refuses a scene from which no run can start, unless it calls itself a draft.
Expected<Scene> readScene(const Value& value, const Library& library = {});
/// The fields of a scene other than its points and its lesson, for the points of `data`.
Expected<Scene> readRun(const Value& value, Document data);
Value writeScene(const Scene& scene);

}  // namespace clusterlab::app
