#include "core/table/export.hpp"

#include "core/table/csv_writer.hpp"

namespace clusterlab::tables {
namespace {

void writeOwnCells(const Table& table, int row, CsvWriter& writer) {
  for (const Column& column : table.columns) {
    column.isNumeric() ? writer.number(column.numbers[row]) : writer.text(column.texts[row]);
  }
}

void writeHeader(const Table& table, const Labels& fuzzyIds, const Catalog& catalog,
                 CsvWriter& writer) {
  for (const Column& column : table.columns) {
    const bool addsUnit = !column.name.contains(column.unit);
    writer.text(addsUnit ? column.name + " (" + column.unit + ")" : column.name);
  }
  writer.text(catalog.plain({"table.export.cluster"}));
  for (const Label id : fuzzyIds) {
    writer.text(catalog.plain({"table.export.membership", {{"cluster", ClusterName{id}}}}));
  }
  writer.endRow();
}

}  // namespace

Task<std::vector<std::string>> exportTable(Segmentation segmentation, const Catalog& catalog,
                                           char decimal) {
  constexpr int cellsInPiece = 100'000;
  const Prepared& prepared = *segmentation.prepared;
  const Table& table = *prepared.table;
  const Labels fuzzyIds =
      segmentation.isFuzzy() ? segmentation.step.assignment.basis->ids : Labels();
  const auto width = table.columnCount() + 1 + static_cast<int>(fuzzyIds.size());
  CsvWriter writer(decimal);
  writeHeader(table, fuzzyIds, catalog, writer);

  std::vector<std::string> pieces;
  Evaluator evaluator = segmentation.evaluator();
  std::span<const Label> labels;
  const int pointCount = prepared.points->size();
  for (int row = 0, point = 0; row < table.rowCount(); ++row) {
    const bool isPoint = point < pointCount && prepared.rows[point] == row;
    const int offset = point % blockRows;
    if (isPoint && offset == 0) {
      labels = evaluator.labels(*Blocks{pointCount, point}, segmentation.step.assignment);
    }
    writeOwnCells(table, row, writer);
    writer.text(isPoint && labels[offset] != noLabel ? clusterLetter(labels[offset]) : "");
    for (int cluster = 0; cluster < std::ssize(fuzzyIds); ++cluster) {
      writer.number(isPoint ? std::round(evaluator.lastShares()(offset, cluster) * 1e6) / 1e6
                            : missingNumber);
    }
    writer.endRow();
    if (isPoint) ++point;
    if ((row + 1) % (cellsInPiece / width) == 0) pieces.push_back(writer.take());
    co_await Work{std::int64_t{2000} * width};
  }
  pieces.push_back(writer.take());
  co_return pieces;
}

}  // namespace clusterlab::tables
