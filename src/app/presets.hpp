#pragma once

#include <vector>

#include "app/document.hpp"
#include "core/generators.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {

/// Reads an object of scenes, or the file of the digits, by id, and adds the synthetic survey. The
/// first is the one that the page opens with.
Expected<std::vector<Document>> readPresets(const Value& scenes);

/// Names the tables' columns in the catalog's language, and adds the synthetic tables in it.
void translateTables(std::vector<Document>& presets, const Catalog& catalog);

const Document* presetNamed(std::span<const Document> presets, std::string_view id);
const Generator* generatorNamed(std::string_view id);

/// A preset brings its points, k and start. The method and its parameters stay.
Document withPreset(const Document& current, Document preset);

/// Other points under the same settings. A start that was made for the old points gives way to a
/// rule. k stays: the number of generated groups is for the student to find.
Document withPoints(const Document& current, PointsPtr points, Source source);

}  // namespace clusterlab::app
