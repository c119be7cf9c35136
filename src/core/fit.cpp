#include "core/fit.hpp"

#include "core/evaluator.hpp"

namespace clusterlab {

void Remarks::add(std::string_view code, Label cluster, std::vector<Argument> arguments) {
  if (!told_.emplace(code, cluster).second) return;
  if (cluster != noLabel) arguments.push_back({"cluster", ClusterName{cluster}});
  waiting_.push_back({code, {"notice." + std::string(code), std::move(arguments)}});
}

Moments::Order momentOrderFor(PrototypeShape shape) {
  const bool hasAxes = shape == PrototypeShape::ellipse || shape == PrototypeShape::segment;
  return hasAxes ? Moments::Order::second : Moments::Order::first;
}

Weights weightsOf(const Partition& partition, const Model& model) {
  return {partition.points(),
          [&, members = Block(blockRows, model.size())](Rows rows) mutable -> const Block& {
            const Label* labels = &partition.labels()[rows.begin];
            for (int index = 0; index < model.size(); ++index) {
              double* const column = &members(0, index);
              const Label id = model.ids[index];
              for (int i = 0; i < rows.count; ++i) column[i] = labels[i] == id ? 1 : 0;
            }
            return members;
          },
          model.size()};
}

Task<Model> moveToMeans(Fit& fit, Model model) {
  model.centers = fit.moments.means();
  co_return model;
}

Task<Model> fitCovariances(Fit& fit, Model model) {
  model.covariances.clear();
  for (int index = 0; index < model.size(); ++index) {
    Covariance covariance =
        co_await invertibleCovariance(fit.weights.points, fit.moments.covariance(index));
    if (covariance.floored) fit.remarks.add("flat-cluster", model.ids[index]);
    model.covariances.push_back(std::move(covariance));
  }
  co_return model;
}

Task<std::vector<double>> meanDistances(const Fit& fit, const Model& model, bool squared) {
  const Points& points = fit.weights.points;
  std::vector<double> means(model.size());
  Block distances;
  for (const Rows rows : points.blocks()) {
    squaredDistances(points, rows, model, distances);
    if (!squared) distances.topRows(rows.count) = distances.topRows(rows.count).sqrt();
    addCosts(fit.weights.of(rows), distances, rows.count, means);
    co_await Work{2 * fit.weights.workPerRow * rows.count};
  }
  for (int index = 0; index < model.size(); ++index) {
    if (fit.moments.weights[index] > 0) means[index] /= fit.moments.weights[index];
  }
  co_return means;
}

}  // namespace clusterlab
