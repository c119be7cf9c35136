#include "core/run.hpp"

#include "core/coinciding.hpp"
#include "core/evaluator.hpp"
#include "core/fit.hpp"

namespace clusterlab {
namespace {

/// Each cluster's Σ D over its own points.
Task<std::vector<double>> partitionCosts(Evaluator evaluator, const Partition& partition,
                                         const Model& model) {
  const Weights members = weightsOf(partition, model);
  std::vector<double> costs(model.size());
  for (const Rows rows : evaluator.points().blocks()) {
    addCosts(members.of(rows), evaluator.distances(rows, model), rows.count, costs);
    co_await evaluator.work(rows, model);
  }
  co_return costs;
}

Task<Expected<Result>> openAndIterate(const Points& points, const Options& options,
                                      Observer observer, Series* series) {
  auto opening = co_await open(points, options);
  if (!opening) co_return std::unexpected(opening.error());
  Run run(points, options, std::move(observer), series);
  co_return co_await options.method->iterate(run, std::move(*opening));
}

}  // namespace

Run::Run(const Points& data, const Options& options, Observer observer, Series* series)
    : points(data),
      method(*options.method),
      parameters(options.parameters),
      trails(series == nullptr ? nullptr : &series->trails),
      assigner(series == nullptr ? nullptr : &series->index),
      observer_(std::move(observer)) {}

Task<Done> Run::begin(const Opening& opening) {
  notices_.clear();
  std::vector<double> costs;
  if (observed() && opening.partition && method.shape != PrototypeShape::center) {
    costs =
        co_await partitionCosts({points, method, parameters}, *opening.partition, *opening.model);
  } else if (observed() && opening.partition) {
    costs = co_await opening.partition->costs(*opening.model);
  } else if (observed()) {
    costs = co_await weightedCosts({points, method, parameters}, *opening.model, *opening.model);
  }
  const Assignment given{.partition = opening.assignment.partition};
  report({Phase::start, 0, opening.model, given, costs, opening.notices});
  if (opening.partition) report({Phase::update, 0, opening.model, opening.assignment, costs});
  co_return Done{};
}

Task<Result> Run::warmUp(Opening opening) {
  Run first(points, {.method = method.plain, .parameters = parameters},
            observed() ? Observer(std::ref(observer_)) : Observer());
  first.isWarmUp_ = true;
  Result result = co_await first.method.iterate(first, std::move(opening));
  parameters = first.parameters;
  notices_ = result.notices;
  // The main run says for itself whether its prototypes coincide.
  std::erase_if(notices_, [](const Notice& notice) { return notice.code == coincidingCode; });
  co_return result;
}

void Run::report(const Step& step) {
  if (!step.notices.empty()) {
    notices_.insert(notices_.end(), step.notices.begin(), step.notices.end());
  }
  if (!observer_) return;
  Step shown = step;
  shown.parameters = parameters;
  if (isWarmUp_) shown.warmUp = &method;
  observer_(shown);
}

Result Run::finish(Step last, Outcome outcome) {
  last.parameters = parameters;
  return {std::move(last), outcome, notices_};
}

Task<Expected<Result>> cluster(PointsPtr points, Options options, Observer observer) {
  co_return co_await openAndIterate(*points, options, std::move(observer), nullptr);
}

Task<Expected<Result>> clusterIn(Series& series, const Points& points, const Options& options) {
  return openAndIterate(points, options, {}, &series);
}

}  // namespace clusterlab
