#include "app/scene_data.hpp"

#include "app/field_reader.hpp"
#include "app/picture/picture_document.hpp"
#include "app/picture/picture_format.hpp"
#include "app/presets.hpp"
#include "app/table_document.hpp"
#include "core/input/matrix.hpp"

namespace clusterlab::app {
namespace {

/// A scene of a few bytes should not hold up the page.
constexpr int mostPointsByName = 10'000;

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

Expected<Document> readPlainPoints(const Value& scene) {
  const auto imported = readFlag(scene["imported"], "imported", false);
  if (!imported) return std::unexpected(imported.error());
  Document document{.fromImport = *imported};
  auto points = readPoints(scene["points"]);
  if (!points) return std::unexpected(points.error());
  document.points = std::make_shared<const Points>(std::move(*points));
  auto names = readNames(scene["names"], "names", document.points->size());
  if (!names) return std::unexpected(names.error());
  if (!names->empty()) document.names = std::make_shared<const Names>(std::move(*names));
  return readNames(scene["columns"], "columns", document.points->dimensions())
      .transform([&](Names columns) {
        document.columns = std::move(columns);
        return document;
      });
}

Expected<Document> documentNamed(const Source& source, std::span<const Document> presets) {
  if (const Document* preset = presetNamed(presets, source.id)) return *preset;
  const Generator* generator = generatorNamed(source.id);
  if (generator == nullptr) {
    return refuse(ErrorCode::invalidScene, "error.scene.source",
                  {{"found", Value(source.id).excerpt()}});
  }
  return readWholeNumber(source.size, "source.size", 1, mostPointsByName)
      .transform([&](double /*size*/) {
        return withPoints({},
                          std::make_shared<const Points>(
                              drain(generate(*generator, source.size, source.groups, source.seed))),
                          source);
      });
}

Expected<Document> rescaled(const Document& preset, const Value& scaling) {
  if (scaling.isNull()) return preset;
  if (!preset.table) return refuse(ErrorCode::invalidScene, "error.scene.scaling");
  return readChoice(scaling, "scaling", tables::scalingNames).and_then([&](int index) {
    return drain(withTable(preset, preset.table->table,
                           {preset.table->preparation.uses, static_cast<tables::Scaling>(index)}));
  });
}

}  // namespace

bool hasData(const Value& scene) {
  return !scene["points"].isNull() || !scene["table"].isNull() || !scene["source"].isNull() ||
         !scene["picture"].isNull();
}

Expected<Document> readData(const Value& scene, std::span<const Document> presets) {
  const auto source = readSource(scene["source"]);
  if (!source) return std::unexpected(source.error());
  const bool hasPoints = !scene["points"].isNull();
  const bool hasTable = !scene["table"].isNull();
  if (hasPoints && hasTable) return refuse(ErrorCode::invalidScene, "error.scene.both");
  if (!scene["picture"].isNull() || pictures::motifNamed(source->id) != nullptr) {
    if (hasPoints || hasTable) return refuse(ErrorCode::invalidScene, "error.picture.alone");
    if (!scene["scaling"].isNull()) return refuse(ErrorCode::invalidScene, "error.scene.scaling");
    return readPicture(scene["picture"], *source);
  }
  if (!hasPoints && !hasTable && hasData(scene)) {
    return documentNamed(*source, presets).and_then([&](const Document& named) {
      return rescaled(named, scene["scaling"]);
    });
  }
  if (!scene["scaling"].isNull()) return refuse(ErrorCode::invalidScene, "error.scene.scaling");
  auto document =
      hasTable ? tables::readDataset(scene["table"]).and_then([](const tables::Dataset& dataset) {
        return drain(withTable({}, dataset.table, dataset.preparation));
      })
               : readPlainPoints(scene);
  if (document) document->source = *source;
  return document;
}

void writeData(const Document& document, Value::Object& fields) {
  if (const Source& source = document.source; !source.id.empty()) {
    fields.emplace_back("source", Value::Object{{"id", source.id},
                                                {"size", source.size},
                                                {"groups", source.groups},
                                                {"seed", static_cast<double>(source.seed)}});
  }
  if (document.picture) fields.emplace_back("picture", writePicture(document));
  if (document.picture || document.digits) return;
  if (const tables::PreparedPtr& prepared = document.table) {
    fields.emplace_back("table", tables::writeDataset({prepared->table, prepared->preparation}));
    return;
  }
  if (document.fromImport) fields.emplace_back("imported", true);
  if (!document.columns.empty()) {
    fields.emplace_back("columns", Value::List(document.columns.begin(), document.columns.end()));
  }
  if (document.names) {
    fields.emplace_back("names", Value::List(document.names->begin(), document.names->end()));
  }
  fields.emplace_back("points", writeMatrix(document.points->rows()));
}

}  // namespace clusterlab::app
