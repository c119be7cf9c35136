#pragma once

#include <set>

#include "core/table/numeral.hpp"
#include "core/table/reading.hpp"

namespace clusterlab::tables {

/// The cells of one sort, with the first as an example for a message.
struct Sighting {
  int count = 0;
  int row = 0;
  std::string_view cell;

  void add(int fileRow, std::string_view text);
  /// The blanks {count}, {row}, {found} and {column}.
  [[nodiscard]] std::vector<Argument> arguments(const std::string& column) const;
};

/// What a first pass finds in one column.
struct ColumnSurvey {
  int numbers = 0;
  Sighting texts;
  Sighting onlyPoint;
  Sighting onlyComma;
  Sighting ambiguous;
  /// Numbers whose sign differs from `unit`, that of the first one with a sign.
  Sighting otherUnit;
  std::string_view unit;
  int withUnit = 0;
  /// While they are few enough for a category.
  std::set<std::string_view> distinct;

  /// For a cell that is not missing.
  void add(int fileRow, std::string_view cell);

  [[nodiscard]] int present() const { return numbers + texts.count; }
  [[nodiscard]] Kind likelyKind(std::string_view name) const;
  [[nodiscard]] Kind kindAsText() const;
  /// Whether the cells are 1, 2, 3 and so on, or the same from 0.
  [[nodiscard]] bool countsRows() const { return counts_ && texts.count == 0; }

 private:
  void addNumeral(int fileRow, std::string_view cell, const Numeral& numeral);

  bool counts_ = true;
  double countStart_ = 0;
  bool onlyDigits_ = true;
  bool leadingZero_ = false;
  std::size_t shortest_ = std::string_view::npos;
  std::size_t longest_ = 0;
};

}  // namespace clusterlab::tables
