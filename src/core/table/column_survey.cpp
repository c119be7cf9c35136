#include "core/table/column_survey.hpp"

#include <algorithm>

#include "core/table/categories.hpp"
#include "core/table/cell_text.hpp"

namespace clusterlab::tables {

void Sighting::add(int fileRow, std::string_view text) {
  if (count++ > 0) return;
  row = fileRow;
  cell = text;
}

std::vector<Argument> Sighting::arguments(const std::string& column) const {
  return {{"count", count}, {"row", row}, {"found", quotedCell(cell)}, {"column", column}};
}

void ColumnSurvey::add(int fileRow, std::string_view cell) {
  if (distinct.size() <= mostLevels) distinct.insert(cell);
  if (const auto numeral = scanNumeral(cell)) {
    addNumeral(fileRow, cell, *numeral);
  } else {
    texts.add(fileRow, cell);
  }
}

void ColumnSurvey::addNumeral(int fileRow, std::string_view cell, const Numeral& numeral) {
  if (numeral.isAmbiguous()) ambiguous.add(fileRow, cell);
  if (!numeral.fitsComma && !numeral.stored) onlyPoint.add(fileRow, cell);
  if (!numeral.fitsPoint) onlyComma.add(fileRow, cell);
  if (!numeral.unit.empty()) {
    if (withUnit++ == 0) unit = numeral.unit;
    if (numeral.unit != unit) otherUnit.add(fileRow, cell);
  }
  if (counts_) {
    const double value = numeral.value('.');
    if (numbers == 0) countStart_ = value == 0 ? 0 : 1;
    counts_ = value == countStart_ + numbers;
  }
  onlyDigits_ = onlyDigits_ && std::ranges::all_of(cell, isDigit);
  leadingZero_ = leadingZero_ || (cell.size() > 1 && cell.front() == '0');
  shortest_ = std::min(shortest_, cell.size());
  longest_ = std::max(longest_, cell.size());
  ++numbers;
}

Kind ColumnSurvey::kindAsText() const {
  const bool repeats = 4 * std::ssize(distinct) <= 3 * present();
  return distinct.size() <= mostLevels && repeats ? Kind::category : Kind::text;
}

Kind ColumnSurvey::likelyKind(std::string_view name) const {
  if (numbers < texts.count) return kindAsText();
  // As numbers, postcodes would lose their zeros, and long keys their last digits.
  const bool isPadded = onlyDigits_ && leadingZero_ && shortest_ == longest_;
  const bool wouldChange = texts.count > 0 || (onlyDigits_ && (leadingZero_ || longest_ > 15));
  return isPadded || (wouldChange && namesIdentifier(name)) ? kindAsText() : Kind::number;
}

}  // namespace clusterlab::tables
