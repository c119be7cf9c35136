#include "app/export/script.hpp"

#include "app/export/text.hpp"
#include "app/snapshot.hpp"
#include "core/evaluator.hpp"

namespace clusterlab::app {
namespace {

/// The first point that is as near to a second centre as to its own, but for rounding.
std::optional<int> firstTiedRow(const Timeline& run, const Step& step) {
  Evaluator evaluator(*run.points, *run.options.method, step.parameters);
  for (const Rows rows : run.points->blocks()) {
    const Block& distances = evaluator.distances(rows, *step.model);
    for (int offset = 0; offset < rows.count; ++offset) {
      const auto own = distances.row(offset);
      if ((own <= own.minCoeff() * (1 + 1e-12)).count() > 1) return rows.begin + offset;
    }
  }
  return std::nullopt;
}

std::string numberRows(const Matrix& rows) {
  const NumberFormat plain;
  std::string text;
  for (Eigen::Index index = 0; index < rows.size(); ++index) {
    appendAll(text, {index % rows.cols() == 0 ? "\n" : " ", plain.exact(rows.data()[index])});
  }
  return text + "\n";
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
  ScriptWriter(const Document& document, const Timeline& run, std::string name,
               const Catalog& catalog)
      : document_(document), run_(run), name_(std::move(name)), catalog_(catalog) {}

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

  void explainFirstTie(std::string& text) const {
    for (const Step& step : run_.steps()) {
      if (step.phase != Phase::assign || isSoft(*run_.options.method, step)) continue;
      if (const auto row = firstTiedRow(run_, step)) {
        explain(text, "tie", {{"point", PointName{*row}}, {"iteration", step.iteration}});
        return;
      }
    }
  }

  [[nodiscard]] std::string remarks() const {
    const Step& start = run_.steps().front();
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
    explainFirstTie(text);
    bool emptied = false;
    for (const Step& step : run_.steps()) {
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
    const Step& last = run_.result()->last;
    const Points& points = *run_.points;
    const NumberFormat plain;
    if (blank == "remarks") return remarks();
    if (blank == "points") return numberRows(points.rows());
    if (blank == "start") return numberRows(run_.steps().front().model->centers);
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
  const Timeline& run_;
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

std::string writeScript(const Document& document, const Timeline& run,
                        const ScriptLanguage& language, const Value& templates,
                        const Catalog& catalog) {
  const std::string name = templateName(run, language);
  const Value& frame = templates["frame." + std::string(language.extension)];
  return ScriptWriter(document, run, name, catalog)
      .fill(*frame.as<std::string>(), *templates[name].as<std::string>());
}

}  // namespace clusterlab::app
