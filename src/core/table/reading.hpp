#pragma once

// What goes into reading a file, and what comes out.

#include <optional>

#include "core/input/value.hpp"
#include "core/table/table.hpp"
#include "core/text/message.hpp"

namespace clusterlab::tables {

/// The empty one is for a file of one column.
inline constexpr std::array<std::string_view, 6> separators{"\t", ";", "|", ",", " ", ""};
inline constexpr std::array<std::string_view, 2> decimalMarks{".", ","};

/// What is not set is worked out from the file. docs/tables.md explains each.
struct ReadOptions {
  std::optional<std::string> encoding{};
  std::optional<std::string> sheet{};
  std::optional<std::string_view> separator{};
  std::optional<char> decimal{};
  /// The number of the row with the names, 0 if there is none.
  std::optional<int> header{};
  std::optional<int> lastRow{};
  std::vector<std::string> missing{};
  std::vector<std::pair<std::string, Kind>> kinds{};
};

Expected<ReadOptions> readReadOptions(const Value& value);

struct Answer {
  Message label;
  /// The options to add, as `readReadOptions` takes them.
  Value options;
};

/// Something that the file leaves open. The table follows the first answer for now.
struct Question {
  std::string_view code;
  Message message;
  std::vector<Answer> answers;
};

/// All that the user should be told or asked.
struct Remarks {
  Notices notices;
  std::vector<Question> questions;
};

/// How the file is written.
struct Dialect {
  /// Of a text file. A workbook has neither.
  std::string encoding{};
  std::optional<std::string_view> separator{};
  /// Of a workbook.
  std::string sheet{};
  char decimal = '.';
  int header = 0;
  int lastRow = 0;
};

struct Reading {
  TablePtr table;
  Dialect dialect;
  Remarks remarks;
  /// For each row of the table, its number in the file.
  std::vector<int> fileRows;
};

/// `text` in quotes, shortened, for a message.
std::string quotedCell(std::string_view text);

}  // namespace clusterlab::tables
