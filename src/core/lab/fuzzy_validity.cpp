#include "core/lab/fuzzy_validity.hpp"

#include "core/evaluator.hpp"
#include "core/fit.hpp"

namespace clusterlab {
namespace {

/// Bezdek 1974 and 1975, Xie and Beni 1991, Fukuyama and Sugeno 1989.
Task<FuzzyValidity> measureBySums(const Weights& shares, const Model& model, double m) {
  const Points& points = shares.points;
  double squares = 0;
  double entropy = 0;
  double within = 0;
  double between = 0;
  Block distances;
  for (const Rows rows : points.blocks()) {
    const Block& block = shares.of(rows);
    squaredDistances(points, rows, model, distances);
    for (int index = 0; index < model.size(); ++index) {
      const double offCenter = (model.centers.row(index) - points.mean()).squaredNorm();
      const double* share = &block.coeffRef(0, index);
      const double* distance = &distances(0, index);
      for (int i = 0; i < rows.count; ++i) {
        squares += share[i] * share[i];
        if (share[i] > 0) entropy -= share[i] * std::log(share[i]);
        const double weight = weightOf(share[i], m);
        within += weight * distance[i];
        between += weight * offCenter;
      }
    }
    co_await Work{(shares.workPerRow + 40 * model.size()) * rows.count};
  }
  FuzzyValidity result{.partitionCoefficient = squares / points.size(),
                       .partitionEntropy = entropy / points.size(),
                       .fukuyamaSugeno = within - between};
  if (const double gap = closestCenters(model.centers).distance; model.size() > 1 && gap > 0) {
    result.xieBeni = within / points.size() / gap / gap;
  }
  co_return result;
}

/// Each cluster's Σ u over the points within one standard deviation of its centre.
Task<std::vector<double>> centralShares(const Weights& shares, const Model& model,
                                        const std::vector<Covariance>& covariances) {
  const Points& points = shares.points;
  std::vector<double> sums(model.size());
  std::array<double, blockRows> distances{};
  for (const Rows rows : points.blocks()) {
    const Block& block = shares.of(rows);
    for (int index = 0; index < model.size(); ++index) {
      covariances[index].measure(points, rows, model.center(index), 1, distances.data());
      const double* share = &block.coeffRef(0, index);
      for (int i = 0; i < rows.count; ++i) sums[index] += distances[i] < 1 ? share[i] : 0;
      co_await distanceWork(points, rows, points.dimensions());
    }
    co_await Work{shares.workPerRow * rows.count};
  }
  co_return sums;
}

/// Gath and Geva 1989. A flat cluster has no volume, and so no density.
Task<Done> measureVolumes(const Weights& shares, const Model& model, FuzzyValidity& result) {
  const Moments moments = co_await momentsOf(shares, model, Moments::Order::second);
  std::vector<Covariance> covariances;
  for (int index = 0; index < model.size(); ++index) {
    Matrix matrix = moments.covariance(index, model.center(index));
    covariances.push_back(co_await invertibleCovariance(shares.points, std::move(matrix)));
  }
  const std::vector<double> central = co_await centralShares(shares, model, covariances);
  double volumes = 0;
  double centralSum = 0;
  double densities = 0;
  for (int index = 0; index < model.size(); ++index) {
    const Covariance& covariance = covariances[index];
    const double volume = covariance.floored ? 0 : std::exp(covariance.logDeterminant / 2);
    volumes += volume;
    centralSum += central[index];
    densities += central[index] / volume;
  }
  result.hypervolume = volumes;
  if (!std::isfinite(volumes)) co_return Done{};
  result.partitionDensity = centralSum / volumes;
  result.averagePartitionDensity = densities / model.size();
  co_return Done{};
}

}  // namespace

std::span<const FuzzyMeasure> fuzzyMeasures() {
  using V = FuzzyValidity;
  static constexpr auto table = std::to_array<FuzzyMeasure>({
      {.id = "partitionCoefficient", .value = &V::partitionCoefficient, .largerIsBetter = true},
      {.id = "partitionEntropy", .value = &V::partitionEntropy},
      {.id = "xieBeni", .value = &V::xieBeni, .usesCenters = true},
      {.id = "fukuyamaSugeno", .value = &V::fukuyamaSugeno, .usesCenters = true},
      {.id = "hypervolume", .value = &V::hypervolume, .usesCenters = true},
      {.id = "partitionDensity",
       .value = &V::partitionDensity,
       .largerIsBetter = true,
       .usesCenters = true},
      {.id = "averagePartitionDensity",
       .value = &V::averagePartitionDensity,
       .largerIsBetter = true,
       .usesCenters = true},
  });
  return table;
}

Task<FuzzyValidity> measureMemberships(const Weights& shares, const Model& model, double m,
                                       const Method& method) {
  FuzzyValidity result = co_await measureBySums(shares, model, m);
  if (method.isCompact()) co_await measureVolumes(shares, model, result);
  for (const FuzzyMeasure& measure : fuzzyMeasures()) {
    std::optional<double>& value = result.*measure.value;
    if (!measure.appliesTo(method) || !std::isfinite(value.value_or(0))) value.reset();
  }
  co_return result;
}

Task<FuzzyValidity> measureFuzzyValidity(PointsPtr points, const Method* method, Step step) {
  const Model& model = *step.model;
  Evaluator evaluator(*points, *method, step.parameters);
  const Weights shares{
      *points, [&](Rows rows) -> const Block& { return evaluator.memberships(rows, model).shares; },
      evaluator.work({0, 1}, model).amount};
  co_return co_await measureMemberships(shares, model, step.parameters[parameter::fuzzifier],
                                        method->ruleFor(model));
}

}  // namespace clusterlab
