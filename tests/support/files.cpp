#include "support/files.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "core/input/matrix.hpp"

namespace clusterlab::testing {
namespace {

using Json = nlohmann::ordered_json;

Value converted(const Json& json) {
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  if (json.is_object()) {
    Value::Object object;
    for (const auto& [key, item] : json.items()) object.emplace_back(key, converted(item));
    return object;
  }
  if (!json.is_array()) return {};
  if (!json.empty() && std::ranges::all_of(json, &Json::is_number)) {
    return json.get<Value::Numbers>();
  }
  Value::List list;
  for (const Json& item : json) list.push_back(converted(item));
  return list;
}

}  // namespace

Value parseJson(const std::string& text) { return converted(Json::parse(text)); }

Value readJsonFile(const std::string& path) {
  return converted(Json::parse(std::ifstream(PROJECT_ROOT "/" + path)));
}

PointsPtr pointsInFile(const std::string& path) {
  static std::map<std::string, PointsPtr> loaded;
  PointsPtr& points = loaded[path];
  if (!points)
    points = std::make_shared<const Points>(readPoints(readJsonFile(path)["points"]).value());
  return points;
}

PointsPtr dataSet(const std::string& name) { return pointsInFile("web/data/" + name + ".json"); }

const Catalog& catalogFor(const std::string& language) {
  static std::map<std::string, Catalog> loaded;
  if (!loaded.contains(language)) {
    Json texts;
    const std::string folder = PROJECT_ROOT "/web/locales/" + language;
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
      texts.update(Json::parse(std::ifstream(file.path())));
    }
    loaded.emplace(language, Catalog(converted(texts)));
  }
  return loaded.at(language);
}

}  // namespace clusterlab::testing
