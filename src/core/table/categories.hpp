#pragma once

#include <span>

#include "core/job.hpp"
#include "core/table/table.hpp"
#include "core/text/message.hpp"

namespace clusterlab::tables {

inline constexpr int mostLevels = 50;

struct Categories {
  /// Numbers in rising order, texts in the order of their bytes.
  std::vector<std::string> levels;
  /// An index into `levels` for each row asked for. -1 is a missing value.
  std::vector<std::int8_t> codes;
};

/// Sorts `rows` of a column of any kind by their values. Refuses more than `mostLevels` of them.
Task<Expected<Categories>> categoriesOf(const Column& column, std::span<const int> rows);

/// Empty for a missing value.
std::string textOf(const Column& column, int row);

}  // namespace clusterlab::tables
