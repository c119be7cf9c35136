#include "app/export/script.hpp"

#include "app/export/text.hpp"
#include "core/evaluator.hpp"

namespace clusterlab::app {
namespace {

struct Tie {
  int row = 0;
  int iteration = 0;
};

/// The first point that is as near to a second centre as to its own, but for rounding.
Task<std::optional<Tie>> firstTie(const RunRecord& run) {
  const Method& method = *run.document.options.method;
  const Points& points = *run.document.points;
  for (const Step& step : run.steps) {
    if (step.phase != Phase::assign || isSoft(method, step)) continue;
    Evaluator evaluator(points, method, step.parameters);
    for (const Rows rows : points.blocks()) {
      const Block& distances = evaluator.distances(rows, *step.model);
      for (int offset = 0; offset < rows.count; ++offset) {
        const auto own = distances.row(offset);
        if ((own <= own.minCoeff() * (1 + 1e-12)).count() > 1) {
          co_return Tie{rows.begin + offset, step.iteration};
        }
      }
      co_await Work{10 * evaluator.work(rows, *step.model).amount};
    }
  }
  co_return std::nullopt;
}

void appendRow(std::string& text, const Vector& row) {
  const NumberFormat plain;
  for (Eigen::Index column = 0; column < row.size(); ++column) {
    appendAll(text, {plain.exact(row[column]), column + 1 < row.size() ? " " : "\n"});
  }
}

std::string numberRows(const Matrix& rows) {
  std::string text = "\n";
  for (const auto row : rows.rowwise()) appendRow(text, row);
  return text;
}

std::string literalList(std::span<const std::string> texts) {
  std::string list;
  for (std::size_t index = 0; index < texts.size(); ++index) {
    if (index > 0) list += index % 8 == 0 ? ",\n    " : ", ";
    list += stringLiteral(texts[index]);
  }
  return list;
}

class ScriptWriter {
 public:
  ScriptWriter(const RunRecord& run, std::string name, const Catalog& catalog)
      : document_(run.document), steps_(run.steps), name_(std::move(name)), catalog_(catalog) {}

  /// The parts that take long to work out.
  std::optional<Tie> tie;
  std::string pointRows = "\n";

  /// One pass, so that nothing in a point's name is ever taken for a blank.
  [[nodiscard]] std::string fill(std::string_view pattern, std::string_view call) const {
    std::string text;
    for (std::size_t open = 0; (open = pattern.find("{{")) != std::string_view::npos;) {
      const std::size_t close = pattern.find("}}", open);
      const std::string blank(pattern.substr(open + 2, close - open - 2));
      appendAll(text, {pattern.substr(0, open), blank == "call" ? fill(call, "") : valueOf(blank)});
      pattern.remove_prefix(close + 2);
    }
    return text.append(pattern);
  }

 private:
  [[nodiscard]] std::string comment(const Message& message) const {
    return commentLines(catalog_.plain(message, document_.pointNames()));
  }

  /// What this tool does about `event`, if the translation files know.
  void explain(std::string& text, std::string_view event, std::vector<Argument> blanks = {}) const {
    std::string key;
    appendAll(key, {"script.", name_, ".", event});
    if (catalog_.has(key)) appendAll(text, {"\n#\n", comment({key, std::move(blanks)})});
  }

  [[nodiscard]] std::string remarks() const {
    const Step& start = steps_.front();
    std::string text = comment({"script.about"});
    explain(text, "about");
    if (const tables::PreparedPtr& table = document_.table) {
      const std::string scaling(
          tables::scalingNames[std::to_underlying(table->preparation.scaling)]);
      appendAll(text, {"\n#\n", comment({"script.table",
                                         {{"scaling", catalog_.plain({"scaling." + scaling})}}})});
      for (const Notice& notice : table->notices) appendAll(text, {"\n", comment(notice.message)});
    }
    if (start.assignment.partition) appendAll(text, {"\n#\n", comment({"script.partition"})});
    if (closestCenters(start.model->centers).distance == 0) explain(text, "equal-centers");
    if (tie) explain(text, "tie", {{"point", PointName{tie->row}}, {"iteration", tie->iteration}});
    bool emptied = false;
    for (const Step& step : steps_) {
      for (const Notice& notice : step.notices) {
        appendAll(text, {"\n#\n", comment(notice.message)});
        // What was repaired at the start is part of the start centres already.
        emptied = emptied || (step.phase != Phase::start && notice.code == "empty-cluster");
      }
    }
    if (emptied) explain(text, "empty");
    return text;
  }

  [[nodiscard]] std::string valueOf(const std::string& blank) const {
    const Step& last = steps_.back();
    const Points& points = *document_.points;
    const NumberFormat plain;
    if (blank == "remarks") return remarks();
    if (blank == "points") return pointRows;
    if (blank == "start") return numberRows(steps_.front().model->centers);
    if (blank == "centers") return numberRows(last.model->centers);
    if (blank == "names") return literalList(document_.pointNames());
    if (blank == "columns") {
      Names columns(points.dimensions());
      for (int index = 0; std::string& name : columns) name = document_.columnName(index++);
      return literalList(columns);
    }
    if (blank == "iterations") return std::to_string(last.iteration);
    if (blank == "closeness") return plain.exact(1e-6 * points.spread());
    for (const Parameter* parameter : allParameters()) {
      if (blank == parameter->key) return plain.exact(last.parameters[*parameter]);
    }
    const std::string text = catalog_.plain({blank.substr(1)});
    return blank.starts_with('#') ? commentLines(text) : stringLiteral(text);
  }

  const Document& document_;
  const std::vector<Step>& steps_;
  std::string name_;
  const Catalog& catalog_;
};

}  // namespace

std::string templateName(const Timeline& run, const ScriptLanguage& language) {
  const Method& method = *run.options.method;
  // A fuzzy method at m = 1 runs the first, crisp one.
  const bool turnedCrisp = method.fuzzy && !isSoft(method, run.result()->last);
  std::string name;
  appendAll(name, {turnedCrisp ? methods().front()->id : method.id, ".", language.extension});
  return name;
}

Task<std::string> writeScript(RunRecord run, std::string name, const Value& templates,
                              const Catalog& catalog) {
  ScriptWriter writer(run, name, catalog);
  writer.tie = co_await firstTie(run);
  const Points& points = *run.document.points;
  for (int row = 0; row < points.size(); ++row) {
    appendRow(writer.pointRows, points.row(row));
    co_await writingWork(points.dimensions());
  }
  const Value& frame = templates["frame" + name.substr(name.rfind('.'))];
  co_return writer.fill(*frame.as<std::string>(), *templates[name].as<std::string>());
}

}  // namespace clusterlab::app
