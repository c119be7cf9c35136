#include "core/table/suggestion.hpp"

#include <algorithm>

#include "core/table/cell_text.hpp"
#include "core/table/summary.hpp"

namespace clusterlab::tables {
namespace {

/// Beyond this, the narrowest variable adds less than 4 % of the widest to the squared distances.
constexpr double widestSpreadRatio = 5;

Task<bool> identifiesRows(const Column& column, int otherNumericColumns) {
  const bool isNamedSo = namesIdentifier(column.name);
  // In a small table of x and y, a count may well be a variable.
  bool counts = column.size() >= (otherNumericColumns >= 2 ? 5 : 30);
  for (int row = 0; row < column.size() && (counts || isNamedSo); ++row) {
    const double value = column.numbers[row];
    if (value > std::floor(value)) co_return false;
    counts = counts && value == column.numbers[0] + row;
    co_await Work{8};
  }
  co_return otherNumericColumns > 0 && (counts || isNamedSo);
}

/// Gives `role` to the first unused column that `suits`, unless a column has it already.
template <class Predicate>
void giveToFirst(Role role, const Table& table, Preparation& preparation, Predicate suits) {
  for (int index = 0; index < table.columnCount() && preparation.columnWith(role) < 0; ++index) {
    Role& own = preparation.uses[index].role;
    if (own == Role::ignored && suits(table.columns[index])) own = role;
  }
}

Task<Done> suggestScaling(const Table& table, Suggestion& suggestion) {
  std::vector<int> rows;
  rows.reserve(table.rowCount());
  for (int row = 0; row < table.rowCount(); ++row) rows.push_back(row);
  std::vector<std::pair<double, int>> spreads;
  for (int index = 0; index < table.columnCount(); ++index) {
    if (suggestion.preparation.uses[index].role != Role::variable) continue;
    const Summary summary = co_await summarise(table.columns[index], rows);
    if (summary.deviation > 0) spreads.emplace_back(summary.deviation, index);
  }
  if (spreads.empty()) co_return Done{};
  const auto [narrow, wide] = std::ranges::minmax(spreads);
  if (wide.first <= widestSpreadRatio * narrow.first) co_return Done{};
  suggestion.preparation.scaling = Scaling::zScores;
  suggestion.notices.push_back({"standardised",
                                {"notice.table.standardised",
                                 {{"wide", table.columns[wide.second].name},
                                  {"narrow", table.columns[narrow.second].name},
                                  {"ratio", Number{wide.first / narrow.first}}}}});
  co_return Done{};
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): the task keeps the table alive
Task<Suggestion> suggestPreparation(TablePtr table) {
  Suggestion suggestion;
  Preparation& preparation = suggestion.preparation;
  auto numeric = static_cast<int>(std::ranges::count_if(table->columns, &Column::isNumeric));
  for (const Column& column : table->columns) {
    preparation.uses.emplace_back();
    if (!column.isNumeric()) continue;
    if (co_await identifiesRows(column, numeric - 1)) {
      --numeric;
      suggestion.notices.push_back(
          {"identifier", {"notice.table.identifier", {{"column", column.name}}}});
    } else {
      preparation.uses.back().role = Role::variable;
    }
  }
  giveToFirst(Role::name, *table, preparation,
              [](const Column& column) { return column.kind == Kind::text; });
  giveToFirst(Role::name, *table, preparation,
              [](const Column& column) { return column.isNumeric(); });
  giveToFirst(Role::grouping, *table, preparation, [](const Column& column) {
    return column.kind == Kind::category && namesGrouping(column.name);
  });
  co_await suggestScaling(*table, suggestion);
  co_return suggestion;
}

}  // namespace clusterlab::tables
