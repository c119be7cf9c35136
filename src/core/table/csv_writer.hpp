#pragma once

#include <string>
#include <string_view>

namespace clusterlab::tables {

/// Writes CSV that Excel opens with a double click: UTF-8 with a byte-order mark, CR LF, and
/// semicolons where the decimal mark is the comma. No cell can become a formula.
class CsvWriter {
 public:
  explicit CsvWriter(char decimal) : decimal_(decimal), separator_(decimal == ',' ? ';' : ',') {}

  void text(std::string_view cell);
  /// Reads back exactly. What is not finite gives an empty cell.
  void number(double value);
  void endRow();

  /// The file so far. The writer goes on with the next piece of it.
  std::string take();

 private:
  void beginCell();

  char decimal_;
  char separator_;
  bool inRow_ = false;
  std::string file_ = "\uFEFF";
};

/// Undoes what `CsvWriter` does to a text that starts like a formula.
std::string_view withoutFormulaGuard(std::string_view cell);

}  // namespace clusterlab::tables
