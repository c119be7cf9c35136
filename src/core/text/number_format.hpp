#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/text/message.hpp"

namespace clusterlab {

/// Writes and reads numbers as one language does.
struct NumberFormat {
  char decimal = '.';
  char group = ',';

  /// Two decimals, one from 1000 up, three significant digits below 1; no trailing zeros.
  [[nodiscard]] std::string rounded(Number number) const;
  /// Exactly `decimals` decimals, for columns of numbers.
  [[nodiscard]] std::string fixed(double value, int decimals) const;
  /// Never rounded to 0 or 100 unless it is that.
  [[nodiscard]] std::string percent(double share) const;
  /// The shortest text that `parse` reads back as `value`.
  [[nodiscard]] std::string exact(double value) const;
  /// Reads a typed number, with a point or a comma as its decimal mark. Nothing if the text is no
  /// number, or could be a number with thousands separators (1,234 in English).
  [[nodiscard]] std::optional<double> parse(std::string_view text) const;
};

/// The extra digits with which `rounded` shows unequal neighbours in `values` as unequal.
int digitsToTellApart(std::span<const double> values);

}  // namespace clusterlab
