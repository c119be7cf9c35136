#include "core/table/csv_writer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/table/numeral.hpp"
#include "core/text/number_format.hpp"

namespace clusterlab::tables {
namespace {

bool startsLikeFormula(std::string_view cell) {
  // East Asian Excel also takes the full-width signs.
  static constexpr std::array<std::string_view, 8> starts{"=",  "+",  "-",  "@",
                                                          "＝", "＋", "－", "＠"};
  return std::ranges::any_of(starts, [&](std::string_view at) { return cell.starts_with(at); });
}

/// Whether a cell would begin here for an Excel that expects another separator.
bool mayBeginCell(std::string_view before) {
  const std::size_t last = before.find_last_not_of(" \"");
  return last == std::string_view::npos || std::string_view(",;\t\n\r").contains(before[last]);
}

}  // namespace

void CsvWriter::beginCell() {
  if (std::exchange(inRow_, true)) file_ += separator_;
}

void CsvWriter::text(std::string_view cell) {
  beginCell();
  const bool needsQuotes = cell.find_first_of("\",;\t\n\r") != std::string_view::npos;
  if (needsQuotes) file_ += '"';
  for (std::size_t at = 0; at < cell.size(); ++at) {
    if (startsLikeFormula(cell.substr(at)) && mayBeginCell(cell.substr(0, at))) {
      file_ += '\'';
    }
    file_.append(cell[at] == '"' ? 2 : 1, cell[at]);
  }
  if (needsQuotes) file_ += '"';
}

void CsvWriter::number(double value) {
  beginCell();
  if (!std::isfinite(value)) return;
  const std::string digits = NumberFormat{.decimal = decimal_}.exact(value);
  file_ += digits;
  // 1,234 could be taken for a thousand, and 1,2340 cannot.
  const auto numeral = scanNumeral(digits);
  if (numeral && numeral->exponent == 0 && numeral->isAmbiguous()) file_ += '0';
}

void CsvWriter::endRow() {
  file_ += "\r\n";
  inRow_ = false;
}

std::string CsvWriter::take() { return std::exchange(file_, {}); }

std::string_view withoutFormulaGuard(std::string_view cell) {
  return cell.starts_with('\'') && startsLikeFormula(cell.substr(1)) ? cell.substr(1) : cell;
}

}  // namespace clusterlab::tables
