#include "app/export/tables.hpp"

#include "core/evaluator.hpp"
#include "core/table/csv_writer.hpp"

namespace clusterlab::app {
namespace {

class RunCsv : public tables::CsvWriter {
 public:
  RunCsv(const RunRecord& run, const Catalog& catalog)
      : CsvWriter(catalog.numbers().decimal), run_(run), catalog_(catalog) {}

  void words(std::initializer_list<const char*> keys) {
    for (const char* key : keys) text(catalog_.plain({key}));
  }
  void cluster(Label id) { text(id == noLabel ? "" : clusterLetter(id)); }
  void columnNames() {
    for (int column = 0; column < run_.document.points->dimensions(); ++column) {
      text(run_.document.columnName(column));
    }
  }
  void beginPoint(int row) {
    text(pointName(row, run_.document.pointNames()));
    cluster(run_.snapshot->labels[row]);
  }

 private:
  const RunRecord& run_;
  const Catalog& catalog_;
};

Task<std::string> pointsCsv(RunRecord run, const Catalog& catalog) {
  const Points& points = *run.snapshot->points;
  RunCsv csv(run, catalog);
  csv.words({"table.point", "csv.cluster"});
  csv.columnNames();
  csv.endRow();
  for (int row = 0; row < points.size(); ++row) {
    csv.beginPoint(row);
    for (int column = 0; column < points.dimensions(); ++column) csv.number(points(row, column));
    csv.endRow();
    co_await writingWork(points.dimensions());
  }
  co_return csv.take();
}

/// A row a point and a column a cluster: the memberships, or else the squared distances.
Task<std::string> perClusterCsv(RunRecord run, const Catalog& catalog, bool memberships) {
  const Snapshot& snapshot = *run.snapshot;
  const Model& model = memberships ? *snapshot.step.assignment.basis : *snapshot.step.model;
  RunCsv csv(run, catalog);
  csv.words({"table.point", "csv.cluster"});
  for (const Label id : model.ids) csv.cluster(id);
  csv.endRow();
  Evaluator evaluator(*snapshot.points, *snapshot.method, snapshot.step.parameters);
  for (const Rows rows : snapshot.points->blocks()) {
    const Block& values =
        memberships ? evaluator.memberships(rows, model).shares : evaluator.distances(rows, model);
    for (int offset = 0; offset < rows.count; ++offset) {
      csv.beginPoint(rows.begin + offset);
      for (int index = 0; index < model.size(); ++index) csv.number(values(offset, index));
      csv.endRow();
      co_await writingWork(model.size());
    }
  }
  co_return csv.take();
}

Task<std::string> stepsCsv(RunRecord run, const Catalog& catalog) {
  RunCsv csv(run, catalog);
  csv.words({"csv.step", "csv.iteration", "csv.phase", "csv.cluster", "csv.cost"});
  csv.columnNames();
  csv.endRow();
  for (int place = 0; const Step& step : run.steps) {
    for (int index = 0; index < step.model->size() && showsCenters(step); ++index) {
      csv.number(place);
      csv.number(step.iteration);
      csv.text(catalog.plain({"csv.phase." + std::string(nameOf(step.phase))}));
      csv.cluster(step.model->ids[index]);
      step.phase == Phase::start ? csv.text("") : csv.number(step.costs[index]);
      for (const double coordinate : step.model->centers.row(index)) csv.number(coordinate);
      csv.endRow();
    }
    ++place;
    co_await writingWork(step.model->centers.size());
  }
  co_return csv.take();
}

double perClusterCells(const Snapshot& snapshot) {
  return 1.0 * snapshot.points->size() * snapshot.step.model->size();
}

constexpr std::array<ExportTable, 4> allExportTables{{
    {"points", [](const Timeline& run, const Snapshot&) { return 1.0 * run.points->rows().size(); },
     pointsCsv},
    {"distances",
     [](const Timeline&, const Snapshot& shown) {
       return showsCenters(shown.step) ? perClusterCells(shown) : 0;
     },
     [](RunRecord run, const Catalog& catalog) {
       return perClusterCsv(std::move(run), catalog, false);
     }},
    {"memberships",
     [](const Timeline&, const Snapshot& shown) {
       const bool exist = isSoft(*shown.method, shown.step) && shown.step.assignment.basis;
       return exist ? perClusterCells(shown) : 0;
     },
     [](RunRecord run, const Catalog& catalog) {
       return perClusterCsv(std::move(run), catalog, true);
     }},
    {"steps",
     [](const Timeline& run, const Snapshot& shown) {
       return 1.0 * run.steps().size() * shown.step.model->centers.size();
     },
     stepsCsv},
}};

}  // namespace

std::span<const ExportTable> exportTables() { return allExportTables; }

}  // namespace clusterlab::app
