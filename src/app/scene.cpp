#include "app/scene.hpp"

#include "app/course/lesson.hpp"
#include "app/scene_data.hpp"
#include "app/stepper.hpp"
#include "app/view_format.hpp"
#include "core/input/fields.hpp"
#include "core/input/options_format.hpp"

namespace clusterlab::app {
namespace {

Expected<void> checkVersion(const Value& scene) {
  const auto* version = scene["version"].as<double>();
  if (version != nullptr && *version == sceneVersion) return {};
  if (version != nullptr && *version > sceneVersion) {
    return refuse(ErrorCode::invalidScene, "error.scene.newer",
                  {{"found", scene["version"].excerpt()}, {"known", sceneVersion}});
  }
  return refuse(ErrorCode::invalidScene, "error.scene.version", {{"known", sceneVersion}});
}

Expected<void> readRuns(const Value& value, Document& document) {
  std::vector<std::string_view> otherKeys{"version", "step",   "view", "selected",
                                          "pinned",  "lesson", "page", "draft"};
  otherKeys.append_range(dataKeys);
  const auto draft = readFlag(value["draft"], "draft", false);
  if (!draft) return std::unexpected(draft.error());
  if (!*draft && document.points->size() == 0) {
    return refuse(ErrorCode::tooFewPoints, "error.scene.no-points");
  }
  const auto options = readOptions(value, *document.points, "scene", otherKeys);
  if (!options) return std::unexpected(options.error());
  document.options = *options;
  document.pinned.reset();
  if (!value["pinned"].isNull()) {
    const auto pinned = readOptions(value["pinned"], *document.points, "pinned");
    if (!pinned) return std::unexpected(pinned.error());
    document.pinned = *pinned;
  }
  return *draft ? Expected<void>() : drain(checkRunnable(*document.points, document.options));
}

Expected<int> readStep(const Value& value) {
  if (value.isNull()) return 0;
  if (value == Value("end")) return lastStep;
  return readWholeNumber(value, "step", 0, 1e9);
}

Expected<Scene> readOwnScene(const Value& value, const Library& library) {
  return readData(value, library.presets).and_then([&](Document data) {
    return readRun(value, std::move(data));
  });
}

/// Without points of its own, the scene is that of the lesson's page.
Expected<Scene> readSceneInLesson(const Value& value, const Library& library) {
  const auto lesson = readLesson(value["lesson"], library);
  if (!lesson) return std::unexpected(lesson.error());
  const auto& pages = (*lesson)->pages;
  const auto number =
      value["page"].isNull() ? 1 : readWholeNumber(value["page"], "page", 1, pages.size());
  if (!number) return std::unexpected(number.error());
  const int page = static_cast<int>(*number) - 1;
  constexpr std::array<std::string_view, 3> lessonKeys{"version", "lesson", "page"};
  auto scene =
      hasData(value)
          ? readOwnScene(value, library)
          : checkKeys(value, "scene", lessonKeys).transform([&] { return *pages[page].scene; });
  if (scene) {
    scene->lesson = *lesson;
    scene->page = page;
  }
  return scene;
}

}  // namespace

Expected<Scene> readRun(const Value& value, Document data) {
  if (auto runs = readRuns(value, data); !runs) return std::unexpected(runs.error());
  const auto step = readStep(value["step"]);
  if (!step) return std::unexpected(step.error());
  const auto view = readView(value["view"], data.points->dimensions());
  if (!view) return std::unexpected(view.error());
  Scene scene{data, *step, *view};
  if (value["selected"].isNull()) return scene;
  return readWholeNumber(value["selected"], "selected", 0, data.points->size() - 1)
      .transform([&](double row) {
        scene.selected = static_cast<int>(row);
        return scene;
      });
}

Expected<Scene> readScene(const Value& value, const Library& library) {
  return checkVersion(value)
      .and_then([&] {
        return (value["lesson"].isNull() ? readOwnScene : readSceneInLesson)(value, library);
      })
      .transform_error([](Error error) {
        if (error.code != ErrorCode::tooLarge && error.code != ErrorCode::tooFewPoints) {
          error.code = ErrorCode::invalidScene;
        }
        return error;
      });
}

Value writeScene(const Scene& scene) {
  const Document& document = scene.document;
  Value::Object fields{{"version", sceneVersion}};
  std::ranges::move(writeOptions(document.options), std::back_inserter(fields));
  fields.emplace_back("step", scene.step == lastStep ? Value("end") : Value(scene.step));
  if (document.pinned) fields.emplace_back("pinned", writeOptions(*document.pinned));
  fields.emplace_back("view", writeView(scene.view));
  if (scene.selected) fields.emplace_back("selected", *scene.selected);
  if (scene.lesson) {
    fields.emplace_back("lesson", scene.lesson->written);
    fields.emplace_back("page", scene.page + 1);
  }
  if (!drain(checkRunnable(*document.points, document.options))) fields.emplace_back("draft", true);
  writeData(document, fields);
  return fields;
}

}  // namespace clusterlab::app
