#pragma once

#include "app/document.hpp"
#include "app/snapshot.hpp"
#include "app/timeline.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {

/// A finished run, and the step of it that is on screen.
struct RunView {
  const Document& document;
  const Timeline& timeline;
  const Snapshot& snapshot;
};

/// A table that can be saved as CSV. Its name is under export.table.ID in the translation files.
struct ExportTable {
  std::string_view id;
  /// Roughly. Zero if the step has no such table.
  double (*cellCount)(const RunView& run);
  std::string (*write)(const RunView& run, const Catalog& catalog);
};

std::span<const ExportTable> exportTables();

}  // namespace clusterlab::app
