#include "app/explain/formulas.hpp"

#include <numeric>

#include "core/evaluator.hpp"

namespace clusterlab::app {
namespace {

constexpr int mostFormulaClusters = 4;
constexpr int mostFormulaColumns = 3;

// No-break spaces keep a term on one line.
std::string squaredTerms(const Points& points, int row, const double* center,
                         const NumberFormat& numbers) {
  std::string terms;
  for (int column = 0; column < std::min(points.dimensions(), mostFormulaColumns); ++column) {
    const std::array pair{points(row, column), center[column]};
    const int digits = digitsToTellApart(pair);
    std::string subtracted = numbers.rounded({pair[1], digits});
    if (pair[1] < 0) subtracted.insert(0, "(").append(")");
    terms.append(column > 0 ? " + (" : "(").append(numbers.rounded({pair[0], digits}));
    terms.append("\u00A0−\u00A0").append(subtracted).append(")²");
  }
  return points.dimensions() > mostFormulaColumns ? terms + " + …" : terms;
}

std::vector<int> nearestClusters(const Block& distances) {
  std::vector<int> indices(distances.cols());
  std::iota(indices.begin(), indices.end(), 0);
  std::ranges::stable_sort(indices, {}, [&](int index) { return distances(0, index); });
  indices.resize(std::min<std::size_t>(indices.size(), mostFormulaClusters));
  std::ranges::sort(indices);
  return indices;
}

void addMembershipFormulas(const Model& model, const std::vector<int>& shown,
                           const Block& distances, const Block& shares, double m,
                           const NumberFormat& numbers, std::vector<Message>& lines) {
  if (distances.row(0).minCoeff() == 0) {
    lines.push_back({"formula.on-center"});
    return;
  }
  const std::string power = m == 2 ? "" : "^" + numbers.rounded({1 / (m - 1)});
  const auto term = [&](int index) {
    return "1/" + numbers.rounded({distances(0, index)}) + power;
  };
  std::string sum;
  for (const int index : shown) sum.append(sum.empty() ? "" : " + ").append(term(index));
  if (model.size() > mostFormulaClusters) sum += " + …";
  double total = 0;
  for (const double distance : distances.row(0)) total += std::pow(distance, -1 / (m - 1));
  // Near m = 1 the sum itself is past the range of doubles.
  const bool totalFits = std::isfinite(total) && total > 0;
  lines.push_back({totalFits ? "formula.sum" : "formula.sum-open",
                   {{"terms", sum}, {"value", Number{totalFits ? total : 0}}}});
  for (const int index : shown) {
    lines.push_back({"formula.membership",
                     {{"cluster", ClusterName{model.ids[index]}},
                      {"term", term(index)},
                      {"value", numbers.fixed(shares(0, index), 3)}}});
  }
}

}  // namespace

std::vector<Message> formulasFor(const Snapshot& snapshot, int row, const NumberFormat& numbers) {
  const Step& step = snapshot.step;
  if (!showsCenters(step)) return {{"formula.no-centers"}};
  const bool withMemberships = isSoft(*snapshot.method, step) && step.assignment.basis;
  const Model& model = withMemberships ? *step.assignment.basis : *step.model;
  Evaluator evaluator(*snapshot.points, *snapshot.method, step.parameters);
  const Block& shares = evaluator.memberships({row, 1}, model).shares;
  const Block& distances = evaluator.lastDistances();

  std::vector<Message> lines;
  if (&model != step.model.get()) lines.push_back({"formula.earlier-centers"});
  const std::vector<int> shown = nearestClusters(distances);
  for (const int index : shown) {
    lines.push_back({"formula.distance",
                     {{"cluster", ClusterName{model.ids[index]}},
                      {"terms", squaredTerms(*snapshot.points, row, model.center(index), numbers)},
                      {"value", Number{distances(0, index)}}}});
  }
  if (withMemberships) {
    addMembershipFormulas(model, shown, distances, shares, step.parameters[parameter::fuzzifier],
                          numbers, lines);
  }
  return lines;
}

}  // namespace clusterlab::app
