#include "core/alternate.hpp"

#include "core/evaluator.hpp"
#include "core/moments.hpp"

namespace clusterlab {
namespace {

/// Below this Σ u^m, a weighted mean would lose digits to underflow.
constexpr double vanishingWeight = 1e-200;

constexpr std::array lowerFuzzifiers{1.5, 1.3, 1.2, 1.1, 1.05};

struct Sweep {
  Moments moments;
  std::vector<double> costs;
};

Task<Sweep> sweep(Evaluator& evaluator, const Model& model) {
  const Points& points = evaluator.points();
  Sweep result{Moments(points, model), std::vector<double>(model.size())};
  for (const Rows rows : points.blocks()) {
    const Block& weights = evaluator.memberships(rows, model).weights;
    addCosts(weights, evaluator.lastDistances(), rows.count, result.costs);
    result.moments.add(points, rows, weights);
    co_await Work{2 * evaluator.work(rows, model).amount};
  }
  co_return result;
}

/// The result, or the cluster that vanished on the way.
Task<std::expected<Result, Label>> descend(Run& run, const Opening& opening) {
  co_await run.begin(opening);
  Evaluator evaluator(run.points, run.method, run.parameters);
  const double stillness = run.parameters[parameter::tolerance] * run.points.spread();
  ModelPtr model = opening.model;
  bool converged = false;
  for (int completed = 0;; ++completed) {
    Sweep pass = co_await sweep(evaluator, *model);
    int lightest = 0;
    if (pass.moments.weights.minCoeff(&lightest) < vanishingWeight) {
      co_return std::unexpected(model->ids[lightest]);
    }
    const bool last = converged || completed == run.iterationLimit();
    const int iteration = last ? completed : completed + 1;
    Step assigned{Phase::assign, iteration, model, {.basis = model}, std::move(pass.costs)};
    run.report(assigned);
    if (last) {
      co_return run.finish(std::move(assigned),
                           converged ? Outcome::converged : Outcome::iterationLimit);
    }

    const auto next = std::make_shared<const Model>(run.method.refit(pass.moments, *model));
    converged = largestShift(*model, *next) <= stillness;
    if (run.observed()) {
      auto costs = co_await weightedCosts(evaluator, *model, *next);
      run.report({Phase::update, iteration, next, {.basis = model}, std::move(costs)});
    }
    model = next;
  }
}

/// `reason` is shown at the start, before the opening's own notices.
Task<Result> descendWithSurvivors(Run& run, const Opening& opening, Notices reason = {}) {
  Opening attempt = opening;
  attempt.notices.insert(attempt.notices.begin(), reason.begin(), reason.end());
  for (;;) {
    auto ending = co_await descend(run, attempt);
    if (ending) co_return std::move(*ending);
    Model fewer = *attempt.model;
    fewer.remove(ending.error());
    attempt = {.model = std::make_shared<const Model>(std::move(fewer)),
               .notices = std::move(attempt.notices)};
    attempt.notices.push_back(
        {"cluster-removed", {"notice.vanished", {{"cluster", ClusterName{ending.error()}}}}});
  }
}

/// One far point can inflate the spread until separate clusters seem close. So the centres must
/// also lie within their clusters' root-mean-square radius of each other.
Task<std::optional<CenterPair>> coincidingCenters(const Run& run, const Model& model) {
  const double near = coincidence * run.points.spread();
  if (closestCenters(model.centers).distance >= near) co_return std::nullopt;
  Evaluator evaluator(run.points, run.method, run.parameters);
  const auto [moments, costs] = co_await sweep(evaluator, model);
  for (int first = 0; first < model.size(); ++first) {
    for (int second = first + 1; second < model.size(); ++second) {
      const double distance = (model.centers.row(first) - model.centers.row(second)).norm();
      const double radius = std::sqrt((costs[first] + costs[second]) /
                                      (moments.weights[first] + moments.weights[second]));
      if (distance < near && distance <= radius) co_return CenterPair{first, second, distance};
    }
  }
  co_return std::nullopt;
}

}  // namespace

Task<Result> alternate(Run& run, Opening opening) {
  Result result = co_await descendWithSurvivors(run, opening);
  const auto pair = co_await coincidingCenters(run, *result.last.model);
  if (!pair) co_return result;

  // Centres that start equal stay equal, whatever m is.
  const bool canPart = closestCenters(opening.model->centers).distance > 0;
  if (canPart && !run.parameters.isSet(parameter::fuzzifier)) {
    const Parameters asked = run.parameters;
    for (const double m : lowerFuzzifiers) {
      run.parameters.set(parameter::fuzzifier, m);
      Notices reason{{"m-lowered",
                      {"notice.m-lowered",
                       {{"from", Number{asked[parameter::fuzzifier]}}, {"to", Number{m}}}}}};
      Result parted = co_await descendWithSurvivors(run, opening, std::move(reason));
      if (!co_await coincidingCenters(run, *parted.last.model)) co_return parted;
    }
    run.parameters = asked;
    // The observer's steps must be those of the result.
    if (run.observed()) result = co_await descendWithSurvivors(run, opening);
  }

  const Model& model = *result.last.model;
  const Notice notice{"coinciding-centers",
                      {canPart ? "notice.coinciding" : "notice.coinciding-start",
                       {{"first", ClusterName{model.ids[pair->first]}},
                        {"second", ClusterName{model.ids[pair->second]}}}}};
  result.last.notices.push_back(notice);
  result.notices.push_back(notice);
  co_return result;
}

}  // namespace clusterlab
