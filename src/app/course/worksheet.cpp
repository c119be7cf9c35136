#include "app/course/worksheet.hpp"

#include "app/explain/narration.hpp"
#include "app/export/svg.hpp"
#include "app/export/text.hpp"
#include "app/plot/scatter.hpp"
#include "core/evaluator.hpp"
#include "core/lab/optimum.hpp"
#include "core/table/cell_text.hpp"

namespace clusterlab::app {
namespace {

constexpr int taskPoints = 6;

bool isFriendly(const Document& task) {
  const Points& points = *task.points;
  if (drain(firstDistinctRows(points, taskPoints)).size() < taskPoints) return false;
  bool friendly = true;
  const auto result = drain(cluster(task.points, task.options, [&](const Step& step) {
    const auto doubled = (2 * step.model->centers).array().eval();
    friendly = friendly && step.notices.empty() && (doubled == doubled.round()).all();
    for (int row = 0; friendly && row < taskPoints; ++row) {
      friendly = squaredDistance(points, row, step.model->center(0)) !=
                 squaredDistance(points, row, step.model->center(1));
    }
  }));
  return friendly && result && result->last.iteration >= 2 && result->last.iteration <= 3;
}

class SheetWriter {
 public:
  SheetWriter(const Document& task, const Catalog& catalog) : task_(task), catalog_(catalog) {}

  void element(std::string_view tag, const Message& message) {
    appendAll(html, {"<", tag, ">", escapedMarkup(catalog_.plain(message, task_.pointNames())),
                     "</", tag, ">\n"});
  }

  /// A column for each point.
  template <class Cell>
  void row(const Message& title, Cell cell) {
    html += "<tr>";
    element("th", title);
    for (int point = 0; point < taskPoints; ++point)
      appendAll(html, {"<td>", escapedMarkup(cell(point)), "</td>"});
    html += "</tr>\n";
  }

  void beginTable() {
    html += "<table>\n";
    row({"table.point"}, [&](int point) { return pointName(point, task_.pointNames()); });
  }

  const Snapshot& goTo(int place) {
    stage_.show(task_.points, task_.options, place);
    while (stage_.advance(false)) continue;
    return *stage_.stepper().snapshot();
  }

  void plot() {
    stage_.setViewport({{0, 0, 460, 460}, {{-0.4, -0.4}, {10, 10}}});
    const Drawing drawing = drawScatter({task_, Plane(task_.points), stage_, View(), catalog_});
    const std::string svg = writeSvg(sheetOf(drawing), {});
    html += svg.substr(svg.find("<svg"));
  }

  void writeTask() {
    const Snapshot& start = goTo(0);
    element("p", {"worksheet.task"});
    beginTable();
    for (int axis = 0; axis < 2; ++axis) {
      row({axis == 0 ? "worksheet.x" : "worksheet.y"},
          [&](int point) { return number((*task_.points)(point, axis)); });
    }
    row({"worksheet.start"}, [&](int point) { return clusterLetter(start.labels[point]); });
    html += "</table>\n";
    plot();
    html += "<ol>\n";
    for (const char* key :
         {"worksheet.part1", "worksheet.part2", "worksheet.part3", "worksheet.part4"})
      element("li", {key});
    html += "</ol>\n";
  }

  void writeIteration(const Snapshot& snapshot) {
    const Model& model = *snapshot.step.model;
    element("h3", {"transport.iteration", {{"count", snapshot.step.iteration}}});
    for (int index = 0; index < model.size(); ++index) writeCenter(snapshot, index);
    beginTable();
    for (int index = 0; index < model.size(); ++index) {
      row({"worksheet.distance", {{"cluster", ClusterName{index}}}}, [&](int point) {
        return number(squaredDistance(*task_.points, point, model.center(index)));
      });
    }
    row({"worksheet.cluster"}, [&](int point) {
      const std::string now = clusterLetter(snapshot.labels[point]);
      return snapshot.hasMoved(point) ? clusterLetter(snapshot.earlierLabels[point]) + " → " + now
                                      : now;
    });
    html += "</table>\n";
    element("p", narrate(stage_.stepper(), catalog_).sentences.front());
  }

  void writeSolution() {
    html += "<section>\n";
    element("h2", {"worksheet.solution"});
    for (int place = 2; !stage_.stepper().done(); place += 2) writeIteration(goTo(place));
    Optimum optimum;
    const double end = stage_.stepper().snapshot()->step.objective();
    if (drain(findOptimum(task_.points, 2, optimum))) {
      element("p", {optimum.lowerBound < end * (1 - 1e-9) ? "worksheet.local" : "worksheet.optimal",
                    {{"best", Number{optimum.lowerBound}}}});
    }
    html += "</section>\n";
  }

  std::string html;

 private:
  [[nodiscard]] std::string number(double value) const { return catalog_.numbers().exact(value); }

  void writeCenter(const Snapshot& snapshot, int index) {
    std::array<std::string, 2> sums;
    int size = 0;
    for (int point = 0; point < taskPoints; ++point) {
      if (snapshot.earlierLabels[point] != index) continue;
      for (int axis = 0; axis < 2; ++axis)
        sums[axis] += (size > 0 ? " + " : "") + number((*task_.points)(point, axis));
      ++size;
    }
    const Matrix& centers = snapshot.step.model->centers;
    element("p", {"worksheet.center",
                  {{"cluster", ClusterName{index}},
                   {"xs", sums[0]},
                   {"ys", sums[1]},
                   {"size", size},
                   {"x", Number{centers(index, 0)}},
                   {"y", Number{centers(index, 1)}}}});
  }

  const Document& task_;
  const Catalog& catalog_;
  Stage stage_;
};

}  // namespace

Document worksheetTask(std::string_view code) {
  std::uint64_t hash = 0;
  for (const unsigned char byte : tables::trimmed(code)) hash = Random::mix(hash + byte);
  Random random(static_cast<Seed>(hash));
  Document task{.names = std::make_shared<const Names>(Names{"P1", "P2", "P3", "P4", "P5", "P6"})};
  do {
    Matrix rows(taskPoints, 2);
    for (double& value : rows.reshaped()) value = 1 + random.below(9);
    Labels labels(taskPoints);
    for (Label& label : labels) label = static_cast<Label>(random.below(2));
    task.points = std::make_shared<const Points>(rows);
    task.options.start = std::make_shared<const Labels>(std::move(labels));
  } while (!isFriendly(task));
  return task;
}

std::string writeWorksheet(std::string_view code, bool withSolution, const Catalog& catalog) {
  const Document task = worksheetTask(code);
  const Message title{"worksheet.sheet", {{"code", std::string(tables::trimmed(code))}}};
  SheetWriter sheet(task, catalog);
  appendAll(sheet.html,
            {R"(<!doctype html><html lang=")", tables::lowerCase(catalog.plain({"language.short"})),
             R"("><meta charset="utf-8"><meta name="viewport" content="width=device-width">)"});
  sheet.element("title", title);
  sheet.html +=
      "<style>body{font:11pt/1.45 system-ui,sans-serif;max-width:17cm;margin:1cm auto}"
      "table{border-collapse:collapse;margin:1em 0}td,th{border:1px solid #888;padding:.2em .9em}"
      "td{text-align:right}th{text-align:left}svg{width:11cm;max-width:100%;height:auto}"
      "section{break-before:page}</style>\n";
  sheet.element("h1", title);
  sheet.writeTask();
  if (withSolution) sheet.writeSolution();
  return std::move(sheet.html) + "</html>\n";
}

}  // namespace clusterlab::app
