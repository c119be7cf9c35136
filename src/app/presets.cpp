#include "app/presets.hpp"

#include "app/scene.hpp"
#include "core/lab/survey.hpp"

namespace clusterlab::app {

Expected<std::vector<Document>> readPresets(const Value& scenes) {
  std::vector<Document> presets;
  for (const auto& [id, value] : *scenes.as<Value::Object>()) {
    auto scene = readScene(value);
    if (!scene) return std::unexpected(scene.error());
    presets.emplace_back(scene->document).source.id = id;
  }
  presets.push_back({.points = std::make_shared<const Points>(syntheticSurvey()),
                     .source = {"survey"},
                     .options = {.k = 4, .start = startRuleNamed("first-rows")}});
  return presets;
}

const Generator* generatorNamed(std::string_view id) {
  const auto found = std::ranges::find(generators(), id, &Generator::id);
  return found == generators().end() ? nullptr : *found;
}

Document withPreset(const Document& current, Document preset) {
  preset.options.method = current.options.method;
  preset.options.parameters = current.options.parameters;
  return preset;
}

Document withPoints(const Document& current, const Matrix& rows, Source source) {
  Document next{.points = std::make_shared<const Points>(rows),
                .source = std::move(source),
                .options = current.options};
  if (!std::holds_alternative<const StartRule*>(next.options.start)) {
    next.options.start = Options().start;
  }
  return next;
}

}  // namespace clusterlab::app
