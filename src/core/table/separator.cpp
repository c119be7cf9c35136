#include "core/table/separator.hpp"

#include <algorithm>

#include "core/table/cell_text.hpp"
#include "core/table/cells.hpp"
#include "core/table/numeral.hpp"

namespace clusterlab::tables {
namespace {

/// How much like a table the rows look with one separator.
struct Fit {
  std::vector<int> widths;
  /// The commonest width above 1, and the share of the rows that have it.
  int width = 1;
  double share = 0;
  /// The characters that lie in numbers. A wrong separator cuts numbers or glues them together.
  int numberLength = 0;
  int rowsWithNumbers = 0;
  int rowsWithText = 0;
  bool hasHeader = false;

  [[nodiscard]] double score() const {
    return (numberLength + 1) * share * share * (hasHeader ? 4 : 1);
  }
};

Fit measureFit(const std::string& packed) {
  Cells cells;
  // Too many columns end the sample early, and reading them names the limit.
  if (!cells.append(packed)) return {.share = 1, .numberLength = static_cast<int>(packed.size())};
  Fit fit;
  std::vector<int> labelWidths;
  for (const Line& line : cells.lines()) {
    const Row row = line.cells();
    int length = 0;
    for (const std::string_view cell : row) length += scanNumeral(cell) ? std::ssize(cell) : 0;
    fit.widths.push_back(static_cast<int>(row.size()));
    fit.numberLength += length;
    fit.rowsWithNumbers += length > 0 ? 1 : 0;
    if (length > 0 || std::ranges::all_of(row, isMissingMark)) continue;
    ++fit.rowsWithText;
    if (fit.rowsWithNumbers == 0) labelWidths.push_back(fit.widths.back());
  }
  for (const int width : fit.widths) {
    const double share = static_cast<double>(std::ranges::count(fit.widths, width)) / cells.size();
    if (width == 1 || share < fit.share) continue;
    fit.width = width;
    fit.share = share;
  }
  fit.hasHeader = fit.width > 1 && std::ranges::contains(labelWidths, fit.width);
  return fit;
}

Question separatorQuestion(std::string_view separator) {
  return {"ambiguous-separator",
          {"question.separator", {{"separator", quotedCell(separator)}}},
          {{{"answer.columns"}, Value::Object{{"separator", separator}}},
           {{"answer.one-column"}, Value::Object{{"separator", ""}}}}};
}

}  // namespace

std::optional<std::string_view> declaredSeparator(std::string_view head) {
  if (head.starts_with('"')) head.remove_prefix(1);
  if (lowerCase(head.substr(0, 4)) != "sep=") return std::nullopt;
  const auto found = std::ranges::find(separators, head.substr(4, 1));
  return found == separators.end() ? std::nullopt : std::optional(*found);
}

std::string_view chooseSeparator(std::span<const std::string> splits, Remarks& remarks) {
  constexpr std::size_t space = separators.size() - 2;
  std::vector<Fit> fits;
  for (const std::string& packed : splits) fits.push_back(measureFit(packed));
  std::size_t best = 0;
  for (std::size_t index = 1; index < space; ++index) {
    if (fits[index].score() > fits[best].score()) best = index;
  }
  // Ordinary text is full of spaces, so they count only where nothing else yields numbers.
  const bool isWeak = fits[best].numberLength == 0 || fits[best].share < 0.3;
  if (isWeak && fits[space].share > 0.6 && fits[space].numberLength > 0) best = space;

  const Fit& fit = fits[best];
  const Fit& unsplit = fits.back();
  if (fit.share == 0) return separators.back();
  if (fit.hasHeader || unsplit.rowsWithNumbers < fit.rowsWithNumbers) return separators[best];
  if (unsplit.rowsWithNumbers == 0) return separators[best];
  // Every line is one number as it stands, like 1,5.
  if (unsplit.rowsWithText > 0 || fit.share < 1) return separators.back();
  remarks.questions.push_back(separatorQuestion(separators[best]));
  return separators[best];
}

}  // namespace clusterlab::tables
