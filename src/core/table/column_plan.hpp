#pragma once

#include <span>

#include "core/table/column_survey.hpp"
#include "core/table/layout.hpp"

namespace clusterlab::tables {

/// How one of the file's columns is to be read.
struct ColumnPlan {
  std::size_t position = 0;
  /// Without values.
  Column column;
  char decimal = '.';
};

/// Names the columns that hold something, and settles their kinds and decimal marks. `surveys` is
/// by position. Sets the decimal mark of `reading`'s dialect, and adds to its remarks.
Expected<std::vector<ColumnPlan>> planColumns(std::span<const ColumnSurvey> surveys,
                                              const Layout& layout, const ReadOptions& options,
                                              Reading& reading);

}  // namespace clusterlab::tables
