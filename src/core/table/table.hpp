#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace clusterlab::tables {

/// A category is text with few different values.
enum class Kind : std::uint8_t { number, category, text };
inline constexpr std::array<std::string_view, 3> kindNames{"number", "category", "text"};

inline constexpr double missingNumber = std::numeric_limits<double>::quiet_NaN();

struct Column {
  std::string name;
  Kind kind = Kind::number;
  /// The percent or currency sign that the numbers had.
  std::string unit{};
  /// Only for `Kind::number`. NaN is a missing value.
  std::vector<double> numbers{};
  /// For the other kinds. An empty text is a missing value.
  std::vector<std::string> texts{};

  [[nodiscard]] bool isNumeric() const { return kind == Kind::number; }
  [[nodiscard]] int size() const {
    return static_cast<int>(isNumeric() ? numbers.size() : texts.size());
  }
  [[nodiscard]] bool isMissing(int row) const {
    return isNumeric() ? std::isnan(numbers[row]) : texts[row].empty();
  }
};

/// At least one column, all of one length.
struct Table {
  std::vector<Column> columns;

  [[nodiscard]] int rowCount() const { return columns.front().size(); }
  [[nodiscard]] int columnCount() const { return static_cast<int>(columns.size()); }
};

using TablePtr = std::shared_ptr<const Table>;

}  // namespace clusterlab::tables
