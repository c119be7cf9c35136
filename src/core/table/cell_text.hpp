#pragma once

// What the text of one cell says, apart from numbers.

#include <string>
#include <string_view>

namespace clusterlab::tables {

/// Without outer spaces, also those of Unicode.
std::string_view trimmed(std::string_view text);
/// Only A to Z change.
std::string lowerCase(std::string_view text);
/// Control characters become spaces. With `keepLines`, line feeds stay.
std::string printable(std::string_view text, bool keepLines);

/// Empty, or one of the usual marks: NA, k. A., #NV and so on.
bool isMissingMark(std::string_view text);
/// Total, Summe and the like.
bool namesTotal(std::string_view text);
/// A column name such as ID, customer_id or Kundennr.
bool namesIdentifier(std::string_view name);
/// A column name such as Species or Segment.
bool namesGrouping(std::string_view name);

constexpr bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

}  // namespace clusterlab::tables
