#include "app/table_document.hpp"

#include <numeric>

#include "core/text/catalog.hpp"

namespace clusterlab::app {

Task<Expected<Document>> withTable(Document current, tables::TablePtr table,
                                   tables::Preparation preparation) {
  const auto outcome = co_await tables::prepare(table, preparation);
  if (!outcome) co_return std::unexpected(outcome.error());
  const tables::Prepared& prepared = **outcome;
  Document next{.points = prepared.points, .table = *outcome, .options = current.options};
  for (const tables::Coordinate& coordinate : prepared.coordinates)
    next.columns.push_back(shortened(coordinate.name, longestName - 1));

  // Where rows are left out, a point's own number is no longer that of its row.
  if (preparation.columnWith(tables::Role::name) >= 0 || !prepared.leftOut.empty()) {
    Names names;
    names.reserve(prepared.rows.size());
    for (const int row : prepared.rows) {
      names.push_back(cleanName(shortened(prepared.rowName(row), longestName - 1))
                          .value_or(std::to_string(row + 1)));
      co_await Work{200};
    }
    next.names = std::make_shared<const Names>(std::move(names));
  }

  const bool sameTable = current.table && current.table->table == table;
  if (sameTable) next.source = current.source;
  const Start& start = next.options.start;
  const bool keepsStart = std::holds_alternative<const StartRule*>(start) ||
                          (sameTable && std::holds_alternative<LabelsPtr>(start) &&
                           current.table->rows == prepared.rows);
  if (!keepsStart) next.options.start = standardStart(*next.options.method);
  co_return next;
}

Task<tables::PreparedPtr> tableOf(Document document) {
  if (document.table) co_return document.table;
  const Points& points = *document.points;
  tables::Table table;
  tables::Prepared prepared{.points = document.points, .rows = std::vector<int>(points.size())};
  std::iota(prepared.rows.begin(), prepared.rows.end(), 0);
  for (int column = 0; column < points.dimensions(); ++column) {
    table.columns.push_back(
        {.name = document.columnName(column),
         .numbers = {points.column(column), points.column(column) + points.size()}});
    prepared.preparation.uses.push_back({tables::Role::variable});
    prepared.coordinates.push_back({document.columnName(column), column});
    co_await Work{points.size()};
  }
  if (document.names) {
    table.columns.push_back({.name = "Name", .kind = tables::Kind::text, .texts = *document.names});
    prepared.preparation.uses.push_back({tables::Role::name});
  }
  prepared.table = std::make_shared<const tables::Table>(std::move(table));
  co_return std::make_shared<const tables::Prepared>(std::move(prepared));
}

}  // namespace clusterlab::app
