#include "core/table/interpret.hpp"

#include <algorithm>

#include "core/input/matrix.hpp"
#include "core/limits.hpp"
#include "core/table/cell_text.hpp"
#include "core/table/column_plan.hpp"
#include "core/table/csv_writer.hpp"

namespace clusterlab::tables {
namespace {

/// Two passes over the rows of data: one to see what the columns hold, and one to convert them.
class Interpreter {
 public:
  Interpreter(const Cells& cells, const ReadOptions& options, Layout layout, Reading& reading,
              double& progress)
      : cells_(cells),
        options_(options),
        layout_(std::move(layout)),
        reading_(reading),
        progress_(progress) {}

  Task<Expected<Table>> run() {
    if (auto surveyed = co_await survey(); !surveyed) co_return std::unexpected(surveyed.error());
    if (auto size = checkSize(0, usedColumns() - 1); !size) co_return std::unexpected(size.error());
    auto plans = planColumns(surveys_, layout_, options_, reading_);
    if (!plans) co_return std::unexpected(plans.error());
    const auto size = checkSize(rowCount(), static_cast<double>(plans->size()));
    if (!size) co_return std::unexpected(size.error());
    if (auto filled = co_await fill(*plans); !filled) co_return std::unexpected(filled.error());
    Table table;
    for (ColumnPlan& plan : *plans) table.columns.push_back(std::move(plan.column));
    co_return table;
  }

 private:
  [[nodiscard]] int rowCount() const { return layout_.end - layout_.begin - repeats_.count; }
  [[nodiscard]] double usedColumns() const {
    return static_cast<double>(std::ranges::count_if(surveys_, &ColumnSurvey::present));
  }

  [[nodiscard]] bool repeatsHeader(const Line& line) const {
    return layout_.header && line.packed == layout_.header->packed;
  }

  [[nodiscard]] bool isMissing(std::string_view cell) const {
    if (cell.starts_with(storedNumberMark)) cell.remove_prefix(1);
    return isMissingMark(cell) || std::ranges::contains(options_.missing, cell);
  }

  Work advanceTo(int index, int pass) {
    progress_ = (pass + (index + 1.0 - layout_.begin) / (layout_.end - layout_.begin)) / 2;
    return cells_.lines()[index].work();
  }

  void note(std::string_view code, const char* key, const Sighting& sighting,
            const std::string& column = {}) {
    if (sighting.count == 0) return;
    reading_.remarks.notices.push_back({code, {key, sighting.arguments(column)}});
  }

  Expected<void> surveyRow(int number, const Row& row) {
    // In a text file, a cell too many means that the cells of this row have slipped.
    const bool isText = reading_.dialect.separator.has_value();
    if (isText && std::ssize(row) < layout_.width) shortRows_.add(number, row.front());
    for (std::size_t at = 0; at < row.size(); ++at) {
      if (isMissing(row[at])) continue;
      if (isText && std::cmp_greater_equal(at, layout_.width)) {
        return refuse(ErrorCode::invalidTable, "error.table.ragged",
                      {{"row", number}, {"found", std::ssize(row)}, {"expected", layout_.width}});
      }
      if (at >= surveys_.size()) surveys_.resize(at + 1);
      surveys_[at].add(number, row[at]);
    }
    return {};
  }

  Task<Expected<void>> survey() {
    surveys_.resize(layout_.names.size());
    Row row;
    for (int index = layout_.begin; index < layout_.end; ++index) {
      const Line& line = cells_.lines()[index];
      line.split(row);
      if (repeatsHeader(line)) {
        repeats_.add(line.number, row.front());
      } else if (auto fits = surveyRow(line.number, row); !fits) {
        co_return fits;
      }
      co_await advanceTo(index, 0);
    }
    note("rows-skipped", "notice.table.repeats", repeats_);
    note("short-rows", "notice.table.short-rows", shortRows_);
    co_return Expected<void>();
  }

  /// False if the number is too large.
  bool append(ColumnPlan& plan, std::string_view cell, bool missing) const {
    if (!plan.column.isNumeric()) {
      plan.column.texts.push_back(missing ? "" : shownText(withoutFormulaGuard(cell), true));
      return true;
    }
    const auto numeral = missing ? std::nullopt : scanNumeral(cell);
    plan.column.numbers.push_back(numeral ? numeral->value(plan.decimal) : missingNumber);
    return !(std::abs(plan.column.numbers.back()) > limits::magnitude);
  }

  Task<Expected<void>> fill(std::vector<ColumnPlan>& plans) {
    for (auto& [position, column, decimal] : plans) {
      column.isNumeric() ? column.numbers.reserve(rowCount()) : column.texts.reserve(rowCount());
    }
    reading_.fileRows.reserve(rowCount());
    Sighting gaps;
    Row row;
    for (int index = layout_.begin; index < layout_.end; ++index) {
      const Line& line = cells_.lines()[index];
      if (repeatsHeader(line)) continue;
      line.split(row);
      for (ColumnPlan& plan : plans) {
        const std::string_view cell = cellAt(row, plan.position);
        const bool missing = isMissing(cell);
        if (missing) gaps.add(line.number, cell);
        if (append(plan, cell, missing)) continue;
        auto arguments = Sighting{1, line.number, cell}.arguments(plan.column.name);
        arguments.push_back({"limit", Number{limits::magnitude}});
        co_return refuse(ErrorCode::tooLarge, "error.table.magnitude", std::move(arguments));
      }
      reading_.fileRows.push_back(line.number);
      co_await advanceTo(index, 1);
    }
    note("missing-values", "notice.table.missing", gaps);
    co_return Expected<void>();
  }

  const Cells& cells_;
  const ReadOptions& options_;
  Layout layout_;
  Reading& reading_;
  double& progress_;
  std::vector<ColumnSurvey> surveys_;
  Sighting repeats_;
  Sighting shortRows_;
};

}  // namespace

Task<Expected<Reading>> interpretCells(const Cells& cells, const ReadOptions& options,
                                       Reading reading, double& progress) {
  if (cells.size() == 0) co_return refuse(ErrorCode::invalidTable, "error.file.empty");
  const auto layout = findLayout(cells, options, reading.remarks);
  if (!layout) co_return std::unexpected(layout.error());
  reading.dialect.header = layout->header.value_or(Line{}).number;
  reading.dialect.lastRow = cells.lines()[layout->end - 1].number;
  Interpreter interpreter(cells, options, *layout, reading, progress);
  auto table = co_await interpreter.run();
  if (!table) co_return std::unexpected(table.error());
  reading.table = std::make_shared<const Table>(std::move(*table));
  co_return reading;
}

}  // namespace clusterlab::tables
