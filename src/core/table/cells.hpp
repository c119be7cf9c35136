#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "core/job.hpp"
#include "core/text/message.hpp"

namespace clusterlab::tables {

/// Rows arrive packed in one text, with these between cells and after each row. web/table packs.
inline constexpr char cellMark = '\x1F';
inline constexpr char rowMark = '\x1E';

using Row = std::vector<std::string_view>;

/// A row of the file that is not blank.
struct Line {
  /// As a spreadsheet counts: from 1, with the blank rows.
  int number = 0;
  std::string_view packed;

  /// Replaces the contents of `row` by the trimmed cells.
  void split(Row& row) const;
  [[nodiscard]] Row cells() const;
  [[nodiscard]] Work work() const { return {40 * static_cast<std::int64_t>(packed.size())}; }
};

int filledCount(const Row& row);
/// Empty past the end of the row.
inline std::string_view cellAt(const Row& row, std::size_t position) {
  return position < row.size() ? row[position] : std::string_view();
}
/// A cell's text for people: without the mark of a stored number.
std::string shownText(std::string_view cell, bool keepLines = false);

/// A file's cells before they mean anything.
class Cells {
 public:
  Cells() = default;
  Cells(const Cells&) = delete;
  Cells& operator=(const Cells&) = delete;
  ~Cells() = default;

  /// Adds whole rows. Refuses as soon as no table within the limits can come of them.
  Expected<void> append(std::string packed);

  [[nodiscard]] const std::deque<Line>& lines() const { return lines_; }
  [[nodiscard]] int size() const { return static_cast<int>(lines_.size()); }
  /// With the blank ones.
  [[nodiscard]] int rowsSeen() const { return rowsSeen_; }

 private:
  std::deque<std::string> chunks_;
  std::deque<Line> lines_;
  int rowsSeen_ = 0;
  int filled_ = 0;
};

}  // namespace clusterlab::tables
