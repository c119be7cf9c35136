#include "app/presets.hpp"

#include <ranges>

#include "app/scene.hpp"
#include "app/table_document.hpp"
#include "core/lab/survey.hpp"
#include "core/table/synthetic.hpp"

namespace clusterlab::app {
namespace {

/// By the text columns.ID, which has the names between semicolons.
void nameColumns(Document& preset, const Catalog& catalog) {
  const std::string key = "columns." + preset.source.id;
  if (!preset.table || !catalog.has(key)) return;
  tables::Table table = *preset.table->table;
  const std::string names = catalog.plain({key});
  for (std::size_t index = 0; const auto name : std::views::split(names, ';')) {
    table.columns[index++].name = std::string_view(name);
  }
  const Source source = preset.source;
  preset = drain(withTable(preset, std::make_shared<const tables::Table>(std::move(table)),
                           preset.table->preparation))
               .value_or(preset);
  preset.source = source;
}

}  // namespace

Expected<std::vector<Document>> readPresets(const Value& scenes) {
  std::vector<Document> presets;
  for (const auto& [id, value] : *scenes.as<Value::Object>()) {
    if (!value["blocks"].isNull()) {
      const auto digits = std::make_shared<const rules::Digits>(rules::readDigits(value));
      presets.push_back(
          {.points = digits->points, .digits = digits, .source = {id}, .options = {.k = 5}});
      continue;
    }
    auto scene = readScene(value);
    if (!scene) return std::unexpected(scene.error());
    presets.emplace_back(scene->document).source.id = id;
  }
  presets.push_back({.points = std::make_shared<const Points>(syntheticSurvey()),
                     .source = {"survey"},
                     .options = {.k = 4, .start = startRuleNamed("first-rows")}});
  return presets;
}

void translateTables(std::vector<Document>& presets, const Catalog& catalog) {
  const auto add = [&](const char* id, const tables::Dataset& dataset, int k) {
    std::erase_if(presets, [&](const Document& preset) { return preset.source.id == id; });
    if (auto document =
            drain(withTable({.options = {.k = k}}, dataset.table, dataset.preparation))) {
      presets.emplace_back(*document).source.id = id;
    }
  };
  for (Document& preset : presets) nameColumns(preset, catalog);
  add("customers", tables::syntheticCustomers(catalog), 4);
  add("scenarios", tables::syntheticScenarios(catalog), 5);
}

const Document* presetNamed(std::span<const Document> presets, std::string_view id) {
  const auto found =
      std::ranges::find_if(presets, [&](const Document& preset) { return preset.source.id == id; });
  return found == presets.end() ? nullptr : &*found;
}

const Generator* generatorNamed(std::string_view id) {
  const auto found = std::ranges::find(generators(), id, &Generator::id);
  return found == generators().end() ? nullptr : *found;
}

Document withPreset(const Document& current, Document preset) {
  if (current.options.method->ownStart != nullptr)
    preset.options.start = current.options.method->ownStart;
  preset.options.method = current.options.method;
  preset.options.parameters = current.options.parameters;
  return preset;
}

Document withPoints(const Document& current, PointsPtr points, Source source) {
  Document next{
      .points = std::move(points), .source = std::move(source), .options = current.options};
  if (!std::holds_alternative<const StartRule*>(next.options.start)) {
    next.options.start = standardStart(*next.options.method);
  }
  return next;
}

}  // namespace clusterlab::app
