#include "core/table/categories.hpp"

#include <algorithm>

#include "core/text/number_format.hpp"

namespace clusterlab::tables {

std::string textOf(const Column& column, int row) {
  if (!column.isNumeric()) return column.texts[row];
  return column.isMissing(row) ? "" : NumberFormat{}.exact(column.numbers[row]);
}

Task<Expected<Categories>> categoriesOf(const Column& column, std::span<const int> rows) {
  const auto precedes = [&column](int a, int b) {
    return column.isNumeric() ? column.numbers[a] < column.numbers[b]
                              : column.texts[a] < column.texts[b];
  };
  std::vector<int> examples;  // a row of each level, in order
  for (const int row : rows) {
    co_await Work{100};
    if (column.isMissing(row)) continue;
    const auto place = std::ranges::lower_bound(examples, row, precedes);
    if (place != examples.end() && !precedes(row, *place)) continue;
    if (examples.size() == mostLevels) {
      co_return refuse(ErrorCode::tooLarge, "error.table.levels",
                       {{"column", column.name}, {"limit", mostLevels}});
    }
    examples.insert(place, row);
  }
  Categories categories;
  for (const int row : examples) categories.levels.push_back(textOf(column, row));
  categories.codes.reserve(rows.size());
  for (const int row : rows) {
    const auto level = std::ranges::lower_bound(examples, row, precedes) - examples.begin();
    categories.codes.push_back(static_cast<std::int8_t>(column.isMissing(row) ? -1 : level));
    co_await Work{100};
  }
  co_return categories;
}

}  // namespace clusterlab::tables
