#include "app/scene.hpp"

#include "app/field_reader.hpp"
#include "app/stepper.hpp"
#include "app/view_format.hpp"
#include "core/generators.hpp"
#include "core/input/fields.hpp"
#include "core/input/matrix.hpp"
#include "core/input/options_format.hpp"

namespace clusterlab::app {
namespace {

constexpr std::array<std::string_view, 9> sceneKeys{
    "version", "points", "names", "columns", "source", "step", "view", "draft", "pinned"};

Expected<void> checkVersion(const Value& scene) {
  const auto* version = scene["version"].as<double>();
  if (version != nullptr && *version == sceneVersion) return {};
  if (version != nullptr && *version > sceneVersion) {
    return refuse(ErrorCode::invalidScene, "error.scene.newer",
                  {{"found", scene["version"].excerpt()}, {"known", sceneVersion}});
  }
  return refuse(ErrorCode::invalidScene, "error.scene.version", {{"known", sceneVersion}});
}

Expected<Names> readNames(const Value& value, const char* name, int count) {
  if (value.isNull()) return Names{};
  const auto* list = value.as<Value::List>();
  const auto isText = [](const Value& item) { return item.as<std::string>() != nullptr; };
  if (list == nullptr || std::cmp_not_equal(list->size(), count) ||
      !std::ranges::all_of(*list, isText)) {
    return refuse(ErrorCode::invalidScene, "error.scene.names",
                  {{"name", name}, {"expected", count}});
  }
  Names names;
  for (const Value& item : *list) {
    auto clean = cleanName(*item.as<std::string>());
    if (!clean) return std::unexpected(clean.error());
    names.push_back(std::move(*clean));
  }
  return names;
}

Expected<Source> readSource(const Value& value) {
  Source source;
  if (value.isNull()) return source;
  FieldReader fields(value, "source");
  fields.text("id", source.id);
  fields.whole("size", source.size, 1, limits::points);
  fields.whole("groups", source.groups, 1, mostGroups);
  fields.whole("seed", source.seed, 0, std::numeric_limits<Seed>::max());
  return fields.finish().transform([&] { return source; });
}

Expected<int> readStep(const Value& value) {
  if (value.isNull()) return 0;
  if (value == Value("end")) return lastStep;
  return readWholeNumber(value, "step", 0, 1e9);
}

Expected<Document> readDocument(const Value& value) {
  Document document;
  auto points = readPoints(value["points"]);
  if (!points) return std::unexpected(points.error());
  document.points = std::make_shared<const Points>(std::move(*points));
  const auto options = readOptions(value, *document.points, "scene", sceneKeys);
  if (!options) return std::unexpected(options.error());
  document.options = *options;
  if (!value["pinned"].isNull()) {
    const auto pinned = readOptions(value["pinned"], *document.points, "pinned");
    if (!pinned) return std::unexpected(pinned.error());
    document.pinned = *pinned;
  }
  auto names = readNames(value["names"], "names", document.points->size());
  if (!names) return std::unexpected(names.error());
  if (!names->empty()) document.names = std::make_shared<const Names>(std::move(*names));
  auto columns = readNames(value["columns"], "columns", document.points->dimensions());
  if (!columns) return std::unexpected(columns.error());
  document.columns = std::move(*columns);
  return readSource(value["source"]).transform([&](const Source& source) {
    document.source = source;
    return document;
  });
}

Expected<Scene> readCurrentVersion(const Value& value) {
  const auto draft = readFlag(value["draft"], "draft", false);
  if (!draft) return std::unexpected(draft.error());
  const auto* rows = value["points"].as<Value::List>();
  if (!*draft && rows != nullptr && rows->empty()) {
    return refuse(ErrorCode::tooFewPoints, "error.scene.no-points");
  }
  const auto document = readDocument(value);
  if (!document) return std::unexpected(document.error());
  if (!*draft) {
    const auto runnable = drain(checkRunnable(*document->points, document->options));
    if (!runnable) return std::unexpected(runnable.error());
  }
  const auto step = readStep(value["step"]);
  if (!step) return std::unexpected(step.error());
  return readView(value["view"], document->points->dimensions()).transform([&](const View& view) {
    return Scene{*document, *step, view};
  });
}

}  // namespace

Expected<Scene> readScene(const Value& value) {
  return checkVersion(value)
      .and_then([&] { return readCurrentVersion(value); })
      .transform_error([](Error error) {
        if (error.code == ErrorCode::invalidPoints || error.code == ErrorCode::invalidOption) {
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
  if (const Source& source = document.source; !source.id.empty()) {
    fields.emplace_back("source", Value::Object{{"id", source.id},
                                                {"size", source.size},
                                                {"groups", source.groups},
                                                {"seed", static_cast<double>(source.seed)}});
  }
  if (!drain(checkRunnable(*document.points, document.options))) fields.emplace_back("draft", true);
  if (!document.columns.empty()) {
    fields.emplace_back("columns", Value::List(document.columns.begin(), document.columns.end()));
  }
  if (document.names) {
    fields.emplace_back("names", Value::List(document.names->begin(), document.names->end()));
  }
  fields.emplace_back("points", writeMatrix(document.points->rows()));
  return fields;
}

}  // namespace clusterlab::app
