#pragma once

#include "app/export/run_record.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {

/// A table that can be saved as CSV. Its name is under export.table.ID in the translation files.
struct ExportTable {
  std::string_view id;
  /// Roughly. Zero if the step has no such table.
  double (*cellCount)(const Timeline& run, const Snapshot& snapshot);
  Task<std::string> (*write)(RunRecord run, const Catalog& catalog);
};

std::span<const ExportTable> exportTables();

}  // namespace clusterlab::app
