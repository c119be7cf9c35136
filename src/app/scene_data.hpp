#pragma once

// The fields of a scene that say what its points are.

#include "app/document.hpp"
#include "core/input/value.hpp"

namespace clusterlab::app {

inline constexpr std::array<std::string_view, 8> dataKeys{
    "imported", "points", "table", "source", "scaling", "names", "columns", "picture"};

bool hasData(const Value& scene);
/// Takes `points`, or else `table`, or else `picture`, or else what `source` names.
Expected<Document> readData(const Value& scene, std::span<const Document> presets);
void writeData(const Document& document, Value::Object& fields);

}  // namespace clusterlab::app
