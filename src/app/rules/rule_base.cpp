#include "app/rules/rule_base.hpp"

namespace clusterlab::app {
namespace {

constexpr std::array termKeys{"term.very-low", "term.low", "term.medium", "term.high",
                              "term.very-high"};

double rangeOfColumn(const Points& points, int column) {
  return points.highest()[column] - points.lowest()[column];
}

/// An index into `termKeys`.
int gradeOf(const RuleBase& base, const rules::Rule& rule, int column) {
  const double range = rangeOfColumn(*base.points, column);
  const double place =
      range > 0 ? (rule.sets[column].center - base.points->lowest()[column]) / range : 0.5;
  return std::clamp(static_cast<int>(place * base.grades), 0, base.grades - 1) +
         (5 - base.grades) / 2;
}

std::vector<int> tellingColumns(const RuleBase& base, const rules::Rule& rule) {
  constexpr std::size_t mostConditions = 5;
  const auto unusualness = [&](int column) {
    return std::abs(rule.sets[column].center - base.points->mean()[column]) /
           rule.sets[column].width;
  };
  std::vector<int> columns;
  for (int column = 0; column < base.points->dimensions(); ++column) {
    columns.push_back(column);
    if (columns.size() > mostConditions)
      columns.erase(std::ranges::min_element(columns, {}, unusualness));
  }
  return columns;
}

bool readAlike(const RuleBase& base) {
  std::vector<std::vector<int>> readings;
  for (const rules::Rule& rule : base.rules) {
    std::vector<int> grades(rule.sets.size());
    for (const int column : tellingColumns(base, rule))
      grades[column] = gradeOf(base, rule, column);
    if (std::ranges::contains(readings, grades)) return true;
    readings.push_back(std::move(grades));
  }
  return false;
}

}  // namespace

Message RuleBase::term(const rules::Rule& rule, int column) const {
  return {termKeys[gradeOf(*this, rule, column)]};
}

Task<Expected<Done>> deriveRules(SnapshotPtr snapshot, RuleBase& base) {
  constexpr double narrowestShareOfRange = 0.01;
  base.points = snapshot->points;
  std::vector<double> leastWidths(base.points->dimensions());
  for (int column = 0; column < base.points->dimensions(); ++column) {
    leastWidths[column] = std::max(narrowestShareOfRange * rangeOfColumn(*base.points, column),
                                   limits::smallestExtent);
  }
  base.rules =
      co_await rules::projectClusters(*base.points, *snapshot->method, snapshot->step, leastWidths);
  if (readAlike(base)) base.grades = 5;
  co_return Done{};
}

std::string ruleSentence(const RuleBase& base, const rules::Rule& rule, const Document& document,
                         const Catalog& catalog) {
  const std::vector<int> columns = tellingColumns(base, rule);
  std::string sentence;
  for (const int column : columns) {
    sentence += catalog.rich({sentence.empty() ? "sentence.if" : "sentence.and",
                              {{"name", document.columnName(column)},
                               {"term", catalog.plain(base.term(rule, column))}}});
  }
  if (const auto others = std::ssize(rule.sets) - std::ssize(columns); others > 0)
    sentence += catalog.rich({"sentence.more", {{"count", others}}});
  return sentence + catalog.rich({"sentence.then", {{"cluster", ClusterName{rule.conclusion}}}});
}

}  // namespace clusterlab::app
