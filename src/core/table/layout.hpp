#pragma once

#include "core/table/cells.hpp"
#include "core/table/reading.hpp"

namespace clusterlab::tables {

/// Where the table lies among a file's cells.
struct Layout {
  /// The data, as indices into the lines.
  int begin = 0;
  int end = 0;
  std::optional<Line> header{};
  /// By position in a row of data. Empty without a header.
  Row names{};
  /// How many cells a row of data has.
  int width = 0;
};

/// Finds the header, and the titles and notes around the table. `cells` is not empty.
Expected<Layout> findLayout(const Cells& cells, const ReadOptions& options, Remarks& remarks);

}  // namespace clusterlab::tables
