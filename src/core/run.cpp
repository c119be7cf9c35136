#include "core/run.hpp"

#include "core/evaluator.hpp"

namespace clusterlab {

Run::Run(const Points& data, const Options& options, Observer observer)
    : points(data),
      method(*options.method),
      parameters(options.parameters),
      observer_(std::move(observer)) {}

Task<Done> Run::begin(const Opening& opening) {
  notices_.clear();
  std::vector<double> costs;
  if (observed() && opening.partition) {
    costs = co_await opening.partition->costs(*opening.model);
  } else if (observed()) {
    costs = co_await weightedCosts({points, method, parameters}, *opening.model, *opening.model);
  }
  const Assignment given{.partition = opening.assignment.partition};
  report({Phase::start, 0, opening.model, given, costs, opening.notices});
  if (opening.partition) report({Phase::update, 0, opening.model, opening.assignment, costs});
  co_return Done{};
}

void Run::report(Step step) {
  notices_.insert(notices_.end(), step.notices.begin(), step.notices.end());
  if (!observer_) return;
  step.parameters = parameters;
  observer_(step);
}

Result Run::finish(Step last, Outcome outcome) {
  last.parameters = parameters;
  return {std::move(last), outcome, notices_};
}

Task<Expected<Result>> cluster(PointsPtr points, Options options, Observer observer) {
  auto opening = co_await open(*points, options);
  if (!opening) co_return std::unexpected(opening.error());
  Run run(*points, options, std::move(observer));
  co_return co_await options.method->iterate(run, std::move(*opening));
}

}  // namespace clusterlab
