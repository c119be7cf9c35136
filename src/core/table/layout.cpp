#include "core/table/layout.hpp"

#include <algorithm>
#include <set>

#include "core/table/cell_text.hpp"
#include "core/table/numeral.hpp"

namespace clusterlab::tables {
namespace {

constexpr int sampleRows = 120;
constexpr int noRow = -1;

/// What a row has in the columns that mostly hold numbers.
struct RowShape {
  std::vector<double> numbers;
  int texts = 0;
  /// Fills more than half of the table's columns.
  bool wide = false;
  /// Its different cells, but for units in brackets.
  int names = 0;

  [[nodiscard]] bool holdsYears() const {
    const auto isYear = [](double at) { return at >= 1900 && at <= 2100 && at == std::floor(at); };
    return !numbers.empty() && std::ranges::all_of(numbers, isYear);
  }
  [[nodiscard]] bool isLabels() const {
    return texts > 0 && (texts >= std::ssize(numbers) || holdsYears());
  }
  [[nodiscard]] bool isData() const { return wide && !numbers.empty() && !isLabels(); }
};

class Sample {
 public:
  explicit Sample(const Cells& cells) : lines_(&cells.lines()) {
    for (int index = 0; index < std::min(cells.size(), sampleRows); ++index) {
      rows_.push_back(cells.lines()[index].cells());
    }
    // Titles are at the top, so the lower half shows best what the columns hold.
    const int first = size() < 8 ? std::min(1, size() - 1) : size() / 2;
    for (int index = first; index < size(); ++index) tally(rows_[index]);
    columns_ = static_cast<int>(
        std::ranges::count_if(filled_, [&](int count) { return 2 * count >= size() - first; }));
    for (const Row& row : rows_) shapes_.push_back(shapeOf(row));
  }

  [[nodiscard]] int size() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] const Row& row(int index) const { return rows_[index]; }
  [[nodiscard]] const RowShape& shape(int index) const { return shapes_[index]; }
  [[nodiscard]] int number(int index) const { return (*lines_)[index].number; }
  [[nodiscard]] bool followsGap(int index) const {
    return index > 0 && number(index) > number(index - 1) + 1;
  }

  [[nodiscard]] RowShape shapeOf(const Row& row) const {
    RowShape shape{.wide = 2 * filledCount(row) > columns_};
    std::set<std::string_view> names;
    for (std::size_t at = 0; at < row.size(); ++at) {
      if (isMissingMark(row[at])) continue;
      if (!row[at].starts_with('(') && !row[at].starts_with('[')) names.insert(row[at]);
      if (at >= numberLead_.size() || numberLead_[at] <= 0) continue;
      if (const auto numeral = scanNumeral(row[at])) {
        shape.numbers.push_back(numeral->value('.'));
      } else {
        ++shape.texts;
      }
    }
    shape.names = row.front().starts_with("# ") ? 1 : static_cast<int>(names.size());
    return shape;
  }

 private:
  void tally(const Row& row) {
    filled_.resize(std::max(filled_.size(), row.size()));
    numberLead_.resize(filled_.size());
    for (std::size_t at = 0; at < row.size(); ++at) {
      filled_[at] += row[at].empty() ? 0 : 1;
      if (!isMissingMark(row[at])) numberLead_[at] += scanNumeral(row[at]) ? 3 : -1;
    }
  }

  const std::deque<Line>* lines_;
  std::vector<Row> rows_;
  std::vector<RowShape> shapes_;
  std::vector<int> filled_;
  /// Positive where more than a quarter of the cells are numbers.
  std::vector<int> numberLead_;
  int columns_ = 0;
};

Answer headerAnswer(int row) {
  return {{row == 0 ? "answer.no-header" : "answer.header", {{"row", row}}},
          Value::Object{{"header", row}}};
}

void askForHeader(int chosen, int other, Remarks& remarks) {
  remarks.questions.push_back({"ambiguous-header",
                               {"question.header", {{"row", chosen}}},
                               {headerAnswer(chosen), headerAnswer(other)}});
}

/// Years, or the 0, 1, 2 that pandas writes for columns without names.
bool numbersCouldBeNames(const Sample& sample, int index) {
  const RowShape& shape = sample.shape(index);
  if (shape.numbers.size() < 2 || index + 1 >= sample.size()) return false;
  if (shape.holdsYears()) return !sample.shape(index + 1).holdsYears();
  double expected = 0;
  const bool counts =
      std::ranges::all_of(shape.numbers, [&](double at) { return at == expected++; });
  return counts && (shape.numbers.size() > 2 || sample.row(index).front().empty());
}

int firstDataRow(const Sample& sample, int from) {
  while (from < sample.size() && !sample.shape(from).isData()) ++from;
  return from;
}

/// The fullest row of labels above `end`, and of equals the last.
int fullestLabels(const Sample& sample, int end) {
  int best = noRow;
  for (int index = 0; index < end; ++index) {
    const RowShape& shape = sample.shape(index);
    const bool lacksRowName = sample.row(index).front().empty() && sample.columns() == 2;
    if (!shape.isLabels() || !(shape.wide || lacksRowName)) continue;
    // A row with numbers may be data with a faulty cell, so it must be fuller to win.
    const int margin = shape.numbers.empty() ? 0 : 1;
    if (best == noRow || shape.names >= sample.shape(best).names + margin) best = index;
  }
  return best;
}

int findHeader(const Sample& sample, Remarks& remarks) {
  constexpr int longestPreamble = 12;
  const int data = firstDataRow(sample, 0);
  if (data == sample.size()) return std::max(0, fullestLabels(sample, 1));
  int header = fullestLabels(sample, data);
  // A title such as "Year; 2024" looks like data, but then fuller labels follow it.
  for (int index = data + 1; index < std::min(longestPreamble, sample.size() - 1); ++index) {
    const RowShape& shape = sample.shape(index);
    const int rival = header == noRow ? sample.shape(data).names - 1 : sample.shape(header).names;
    const bool standsOut = shape.texts > 1 || sample.followsGap(index);
    if (shape.numbers.empty() && shape.texts > 0 && standsOut && shape.names > rival) return index;
  }
  if (header == noRow && numbersCouldBeNames(sample, data)) {
    askForHeader(sample.number(data), 0, remarks);
    return data;
  }
  if (header > 0 && !sample.followsGap(header) && sample.columns() > 1) {
    const RowShape& above = sample.shape(header - 1);
    if (above.isLabels() && above.names == sample.shape(header).names) {
      askForHeader(sample.number(header), sample.number(header - 1), remarks);
    }
  }
  return header;
}

/// Skips what cannot be data: titles if there is no header, else a row of units or dashes.
int findBegin(const Sample& sample, int header) {
  int begin = header + 1;
  const int data = firstDataRow(sample, begin);
  if (data == sample.size()) return begin;
  for (; begin < data; ++begin) {
    const RowShape& shape = sample.shape(begin);
    const bool isTitle = header == noRow && !shape.wide;
    const bool isRule = std::ranges::all_of(sample.row(begin), [](std::string_view cell) {
      return cell.find_first_not_of('-') == std::string_view::npos;
    });
    if (!shape.numbers.empty() || (!isTitle && !isRule && shape.texts == 0)) break;
  }
  return begin;
}

/// Leaves out notes and totals under the table.
int findEnd(const Cells& cells, const Sample& sample, int begin) {
  int end = cells.size();
  for (; end > std::max(begin + 1, cells.size() - sampleRows); --end) {
    const Row row = cells.lines()[end - 1].cells();
    const RowShape shape = sample.shapeOf(row);
    const std::string_view first = *std::ranges::find(row, false, &std::string_view::empty);
    const bool isApart = cells.lines()[end - 1].number > cells.lines()[end - 2].number + 1;
    const bool isProse = shape.texts > 0 || row.size() == 1 || isApart || first.contains(':');
    const bool isNote = !shape.wide && shape.numbers.empty() && !isMissingMark(first) && isProse;
    if (!isNote && !namesTotal(first)) break;
  }
  return end;
}

int commonestWidth(const Cells& cells, const Layout& layout) {
  std::vector<int> widths;
  for (int index = layout.begin; index < std::min(layout.end, layout.begin + sampleRows); ++index) {
    widths.push_back(static_cast<int>(cells.lines()[index].cells().size()));
  }
  return std::ranges::max(
      widths, {}, [&](int width) { return std::pair(std::ranges::count(widths, width), width); });
}

std::size_t filledWidth(const Row& row) {
  std::size_t width = row.size();
  while (width > 0 && row[width - 1].empty()) --width;
  return width;
}

/// R's write.table has no cell in the header for its column of row names.
bool lacksNameOfRowNames(const Cells& cells, const Layout& layout) {
  std::set<std::string_view> rowNames;
  bool passesHeader = false;
  for (int index = layout.begin; index < std::min(layout.end, layout.begin + sampleRows); ++index) {
    const Row row = cells.lines()[index].cells();
    if (row.size() != layout.names.size() + 1 || !rowNames.insert(row.front()).second) return false;
    passesHeader = passesHeader || filledWidth(row) > filledWidth(layout.names);
  }
  return passesHeader;
}

void noteSkipped(const Cells& cells, int begin, int end, const char* key, Remarks& remarks) {
  if (begin >= end) return;
  const Line& line = cells.lines()[begin];
  const Row row = line.cells();
  remarks.notices.push_back(
      {"rows-skipped",
       {key,
        {{"count", end - begin},
         {"row", line.number},
         {"found", quotedCell(*std::ranges::find(row, false, &std::string_view::empty))}}}});
}

int linesUpTo(const Cells& cells, int number) {
  const auto& lines = cells.lines();
  return static_cast<int>(std::ranges::upper_bound(lines, number, {}, &Line::number) -
                          lines.begin());
}

}  // namespace

Expected<Layout> findLayout(const Cells& cells, const ReadOptions& options, Remarks& remarks) {
  const Sample sample(cells);
  const int header =
      options.header ? linesUpTo(cells, *options.header) - 1 : findHeader(sample, remarks);
  const int wanted = options.header.value_or(0);
  if (wanted > 0 && (header == noRow || cells.lines()[header].number != wanted)) {
    return refuse(ErrorCode::invalidOption, "error.table.header", {{"row", wanted}});
  }
  Layout layout;
  layout.begin = header + 1 < sample.size() ? findBegin(sample, header) : header + 1;
  if (options.header == 0 && sample.shape(0).wide) layout.begin = 0;
  layout.end =
      options.lastRow ? linesUpTo(cells, *options.lastRow) : findEnd(cells, sample, layout.begin);
  if (layout.begin >= layout.end) return refuse(ErrorCode::invalidTable, "error.table.no-rows");

  noteSkipped(cells, 0, header == noRow ? layout.begin : header, "notice.table.titles", remarks);
  if (header == noRow) {
    layout.width = commonestWidth(cells, layout);
    remarks.notices.push_back({"no-header", {"notice.table.no-header"}});
  } else {
    layout.header = cells.lines()[header];
    layout.names = cells.lines()[header].cells();
    if (lacksNameOfRowNames(cells, layout)) {
      layout.names.emplace(layout.names.begin());
      remarks.notices.push_back({"row-names", {"notice.table.row-names"}});
    }
    layout.width = static_cast<int>(layout.names.size());
    noteSkipped(cells, header + 1, layout.begin, "notice.table.subheads", remarks);
  }
  noteSkipped(cells, layout.end, cells.size(), "notice.table.notes", remarks);
  return layout;
}

}  // namespace clusterlab::tables
