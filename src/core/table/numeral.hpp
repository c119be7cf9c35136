#pragma once

#include <optional>
#include <string_view>

namespace clusterlab::tables {

/// Leads a cell that a workbook stores as a number. Its decimal mark is always the point.
inline constexpr char storedNumberMark = '\x1D';

/// A number as people write it, such as "−1.234,50 €". It refers to the cell's text.
struct Numeral {
  /// With the marks between them.
  std::string_view digits;
  std::string_view unit;
  int exponent = 0;
  bool negative = false;
  bool stored = false;
  /// Whether it is a number if the decimal mark is the point, and if it is the comma.
  bool fitsPoint = false;
  bool fitsComma = false;

  /// 1,234 is, and 1234 and 1,5 are not.
  [[nodiscard]] bool isAmbiguous() const;
  /// Correctly rounded. `decimal` counts only if both marks fit.
  [[nodiscard]] double value(char decimal) const;
};

/// Nothing if the trimmed `cell` is a number with neither mark.
std::optional<Numeral> scanNumeral(std::string_view cell);

}  // namespace clusterlab::tables
