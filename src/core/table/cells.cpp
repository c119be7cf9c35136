#include "core/table/cells.hpp"

#include <algorithm>

#include "core/input/matrix.hpp"
#include "core/limits.hpp"
#include "core/table/cell_text.hpp"
#include "core/table/numeral.hpp"

namespace clusterlab::tables {

void Line::split(Row& row) const {
  row.clear();
  for (std::size_t begin = 0; begin <= packed.size();) {
    const std::size_t end = std::min(packed.find(cellMark, begin), packed.size());
    row.push_back(trimmed(packed.substr(begin, end - begin)));
    begin = end + 1;
  }
}

Row Line::cells() const {
  Row row;
  split(row);
  return row;
}

int filledCount(const Row& row) {
  return static_cast<int>(std::ranges::count(row, false, &std::string_view::empty));
}

std::string shownText(std::string_view cell, bool keepLines) {
  if (cell.starts_with(storedNumberMark)) cell.remove_prefix(1);
  return std::string(trimmed(printable(cell, keepLines)));
}

Expected<void> Cells::append(std::string packed) {
  // Room for titles, the header, notes and row names. The table itself is checked exactly.
  constexpr int spareRows = 200;
  std::string_view rest = chunks_.emplace_back(std::move(packed));
  Row row;
  while (!rest.empty()) {
    const Line line{++rowsSeen_, rest.substr(0, rest.find(rowMark))};
    rest.remove_prefix(std::min(line.packed.size() + 1, rest.size()));
    line.split(row);
    const int filled = filledCount(row);
    if (filled > limits::columns + 1) return checkSize(1, filled);
    if (filled > 0) lines_.push_back(line);
    filled_ += filled;
  }
  if (size() > limits::points + spareRows) {
    return refuse(ErrorCode::tooLarge, "error.table.rows", {{"limit", limits::points}});
  }
  if (filled_ - size() > limits::values + spareRows * limits::columns) {
    return refuse(ErrorCode::tooLarge, "error.table.values", {{"limit", limits::values}});
  }
  return {};
}

}  // namespace clusterlab::tables
