#include "core/table/column_plan.hpp"

#include <algorithm>

namespace clusterlab::tables {
namespace {

using Plans = std::vector<ColumnPlan>;
using Surveys = std::span<const ColumnSurvey>;

ColumnPlan* planNamed(Plans& plans, const std::string& name) {
  const auto found =
      std::ranges::find_if(plans, [&](const ColumnPlan& plan) { return plan.column.name == name; });
  return found == plans.end() ? nullptr : &*found;
}

std::string unusedName(Plans& plans, const std::string& wanted) {
  std::string name = wanted;
  for (int copy = 2; planNamed(plans, name) != nullptr; ++copy) {
    name = wanted + " (" + std::to_string(copy) + ")";
  }
  return name;
}

Plans namedColumns(Surveys surveys, const Layout& layout, Notices& notices) {
  Plans plans;
  bool isFirst = true;
  for (std::size_t position = 0; position < surveys.size(); ++position) {
    const ColumnSurvey& survey = surveys[position];
    std::string name = shownText(cellAt(layout.names, position));
    if (survey.present() == 0) {
      if (name.empty()) continue;
      notices.push_back({"empty-column", {"notice.table.empty-column", {{"column", name}}}});
      continue;
    }
    const bool holdsRowNames = std::exchange(isFirst, false) && layout.header && name.empty();
    if (holdsRowNames && survey.countsRows()) {
      notices.push_back({"row-numbers", {"notice.table.row-numbers"}});
      continue;
    }
    // The name marks the column as an identifier.
    if (holdsRowNames) name = "Row";
    if (name.empty()) name = "V" + std::to_string(plans.size() + 1);
    plans.push_back({position, {unusedName(plans, name), survey.likelyKind(name)}});
  }
  return plans;
}

/// The mark that cells prove, unless they prove both or neither.
std::optional<char> provenMark(int points, int commas) {
  if ((points > 0) == (commas > 0)) return std::nullopt;
  return points > 0 ? '.' : ',';
}

Question decimalQuestion(const Sighting& sighting, const std::string& column, char assumed) {
  Question question{"ambiguous-number", {"question.decimal", sighting.arguments(column)}, {}};
  for (const char mark : {assumed, assumed == '.' ? ',' : '.'}) {
    question.answers.push_back({{mark == '.' ? "answer.decimal-point" : "answer.decimal-comma"},
                                Value::Object{{"decimal", std::string{mark}}}});
  }
  return question;
}

/// A column's own cells decide first, then those of the other columns.
void settleDecimals(Plans& plans, Surveys surveys, const ReadOptions& options, Reading& reading) {
  int points = 0;
  int commas = 0;
  for (const ColumnPlan& plan : plans) {
    if (!plan.column.isNumeric()) continue;
    points += surveys[plan.position].onlyPoint.count;
    commas += surveys[plan.position].onlyComma.count;
  }
  Dialect& dialect = reading.dialect;
  const auto ofTable = provenMark(points, commas);
  const bool leansToComma = commas == points ? dialect.separator == ";" : commas > points;
  dialect.decimal = options.decimal.value_or(leansToComma ? ',' : '.');
  bool asked = false;
  for (ColumnPlan& plan : plans) {
    const ColumnSurvey& survey = surveys[plan.position];
    const auto own = provenMark(survey.onlyPoint.count, survey.onlyComma.count);
    plan.decimal = options.decimal.value_or(own.value_or(dialect.decimal));
    // Whoever separates by commas has the point as the decimal mark.
    const bool isPlainCsv =
        dialect.separator == "," && commas == 0 && survey.ambiguous.cell.contains('.');
    const bool isSettled = options.decimal || own || ofTable || isPlainCsv;
    if (isSettled || asked || survey.ambiguous.count == 0 || !plan.column.isNumeric()) continue;
    reading.remarks.questions.push_back(
        decimalQuestion(survey.ambiguous, plan.column.name, plan.decimal));
    asked = true;
  }
}

Answer kindAnswer(const char* key, const std::string& column, Kind kind) {
  const Value::Object kinds{{column, kindNames[std::to_underlying(kind)]}};
  return {{key}, Value::Object{{"kinds", kinds}}};
}

void remarkOnNumbers(const std::string& name, const ColumnSurvey& survey, bool kindIsGiven,
                     Remarks& remarks) {
  if (survey.texts.count > 0 && kindIsGiven) {
    remarks.notices.push_back(
        {"text-among-numbers", {"notice.table.stray-text", survey.texts.arguments(name)}});
  } else if (survey.texts.count > 0) {
    remarks.questions.push_back({"text-among-numbers",
                                 {"question.kind", survey.texts.arguments(name)},
                                 {kindAnswer("answer.numbers", name, Kind::number),
                                  kindAnswer("answer.texts", name, survey.kindAsText())}});
  }
  if (survey.onlyPoint.count > 0 && survey.onlyComma.count > 0) {
    const Sighting& rarer =
        survey.onlyPoint.count < survey.onlyComma.count ? survey.onlyPoint : survey.onlyComma;
    remarks.notices.push_back({"mixed-marks", {"notice.table.mixed-marks", rarer.arguments(name)}});
  }
  // 0.5 beside 50 % may mean the same.
  if (survey.otherUnit.count > 0 || (survey.unit == "%" && survey.withUnit < survey.numbers)) {
    remarks.notices.push_back(
        {"mixed-units",
         {"notice.table.mixed-units", {{"column", name}, {"unit", std::string(survey.unit)}}}});
  }
}

}  // namespace

Expected<Plans> planColumns(Surveys surveys, const Layout& layout, const ReadOptions& options,
                            Reading& reading) {
  Plans plans = namedColumns(surveys, layout, reading.remarks.notices);
  for (const auto& [name, kind] : options.kinds) {
    ColumnPlan* plan = planNamed(plans, name);
    if (plan == nullptr) {
      return refuse(ErrorCode::invalidOption, "error.table.column", {{"found", quotedCell(name)}});
    }
    plan->column.kind = kind;
  }
  settleDecimals(plans, surveys, options, reading);
  bool hasNumbers = false;
  for (auto& [position, column, decimal] : plans) {
    if (!column.isNumeric()) continue;
    hasNumbers = hasNumbers || surveys[position].numbers > 0;
    column.unit = surveys[position].unit;
    const bool kindIsGiven =
        std::ranges::contains(options.kinds, std::pair(column.name, Kind::number));
    remarkOnNumbers(column.name, surveys[position], kindIsGiven, reading.remarks);
  }
  if (!hasNumbers) return refuse(ErrorCode::invalidTable, "error.table.no-numbers");
  return plans;
}

}  // namespace clusterlab::tables
