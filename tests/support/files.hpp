#pragma once

#include <string>

#include "core/input/value.hpp"
#include "core/points.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::testing {

/// Packs arrays of numbers as the JavaScript bridge does.
Value parseJson(const std::string& text);
/// `path` counts from the project's root.
Value readJsonFile(const std::string& path);

/// The field `points` of a JSON file. Each file is read once.
PointsPtr pointsInFile(const std::string& path);
/// The points of web/data/NAME.json.
PointsPtr dataSet(const std::string& name);
const Catalog& catalogFor(const std::string& language);

}  // namespace clusterlab::testing
