#include "app/explain/formulas.hpp"

#include <numeric>

#include "app/explain/narration.hpp"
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

/// All that a method's formula for the distance may want to show. Its text picks from these.
std::vector<Argument> distanceParts(const Points& points, int row, const Model& model, int index,
                                    const NumberFormat& numbers) {
  const double squared = squaredDistance(points, row, model.center(index));
  std::vector<Argument> parts{{"cluster", ClusterName{model.ids[index]}},
                              {"terms", squaredTerms(points, row, model.center(index), numbers)},
                              {"squared", Number{squared}},
                              {"length", Number{std::sqrt(squared), 1}}};
  if (!model.radii.empty()) parts.push_back({"radius", Number{model.radii[index], 1}});
  if (!model.priors.empty()) parts.push_back({"prior", Number{model.priors[index]}});
  if (!model.lines.empty()) {
    const double along =
        (points.row(row) - model.centers.row(index)).dot(model.lines[index].direction);
    parts.push_back({"along", Number{(1 - model.blend) * along * along}});
  }
  if (!model.covariances.empty()) {
    const Covariance& covariance = model.covariances[index];
    std::array<double, blockRows> mahalanobis{};
    covariance.measure(points, {row, 1}, model.center(index), 1, mahalanobis.data());
    parts.insert(parts.end(),
                 {{"mahalanobis", Number{mahalanobis[0]}},
                  {"volume", Number{std::exp(covariance.logDeterminant / points.dimensions())}},
                  {"root", Number{std::exp(covariance.logDeterminant / 2)}}});
  }
  return parts;
}

void addMembershipFormulas(const Model& model, const std::vector<int>& shown,
                           const Block& distances, const Block& shares, double m,
                           const NumberFormat& numbers, std::vector<Message>& lines) {
  const bool byZones = !model.scales.empty();
  if (m == 1 || (distances.row(0).minCoeff() == 0 && !byZones)) {
    lines.push_back({m == 1 ? "formula.crisp" : "formula.on-center"});
    return;
  }
  const std::string power = m == 2 ? "" : "^" + numbers.rounded({1 / (m - 1)});
  const auto term = [&](int index) {
    const std::string distance = numbers.rounded({distances(0, index)});
    return (byZones ? "(" + distance + "/" + numbers.rounded({model.scales[index]}) + ")"
                    : "1/" + distance) +
           power;
  };
  if (!byZones) {
    std::string sum;
    for (const int index : shown) sum.append(sum.empty() ? "" : " + ").append(term(index));
    if (model.size() > mostFormulaClusters) sum += " + …";
    double total = 0;
    for (const double distance : distances.row(0)) total += std::pow(distance, -1 / (m - 1));
    // Near m = 1 the sum itself is past the range of doubles.
    const bool totalFits = std::isfinite(total) && total > 0;
    lines.push_back({totalFits ? "formula.sum" : "formula.sum-open",
                     {{"terms", sum}, {"value", Number{totalFits ? total : 0}}}});
  }
  for (const int index : shown) {
    lines.push_back({byZones ? "formula.typicality" : "formula.membership",
                     {{"cluster", ClusterName{model.ids[index]}},
                      {"term", term(index)},
                      {"value", numbers.fixed(shares(0, index), 3)}}});
  }
}

}  // namespace

std::vector<Message> formulasFor(const Snapshot& snapshot, int row, const Catalog& catalog) {
  const Step& step = snapshot.step;
  if (!showsCenters(step)) return {{"formula.no-centers"}};
  const bool soft = isSoft(*snapshot.method, step);
  const bool withMemberships = soft && step.assignment.basis;
  const Model& model = withMemberships ? *step.assignment.basis : *step.model;
  Evaluator evaluator(*snapshot.points, *snapshot.method, step.parameters);
  const Block& shares = evaluator.memberships({row, 1}, model).shares;
  const Block& distances = evaluator.lastDistances();

  std::vector<Message> lines;
  if (&model != step.model.get()) lines.push_back({"formula.earlier-centers"});
  const std::vector<int> shown = nearestClusters(distances);
  const std::string key = methodKey(catalog, snapshot.method->ruleFor(model), soft, "formula");
  if (catalog.has(key + ".legend")) lines.push_back({key + ".legend"});
  for (const int index : shown) {
    Message& line = lines.emplace_back(
        key, distanceParts(*snapshot.points, row, model, index, catalog.numbers()));
    line.arguments.push_back({"value", Number{distances(0, index)}});
  }
  if (withMemberships) {
    addMembershipFormulas(model, shown, distances, shares, step.parameters[parameter::fuzzifier],
                          catalog.numbers(), lines);
  }
  return lines;
}

}  // namespace clusterlab::app
