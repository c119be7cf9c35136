#include "core/alternate.hpp"

#include "core/evaluator.hpp"
#include "core/fit.hpp"
#include "core/prototypes.hpp"

namespace clusterlab {
namespace {

/// Below this Σ u^m, a weighted mean would lose digits to underflow.
constexpr double vanishingWeight = 1e-200;

/// Rounding alone can move a weighted mean by this share of the values in it.
constexpr double roundingJitter = 1e-15;

constexpr std::array lowerFuzzifiers{1.5, 1.3, 1.2, 1.1, 1.05};

/// One attempt, from an opening to the result or to a cluster that vanishes on the way.
class Descent {
 public:
  explicit Descent(Run& run)
      : run_(run), method_(run.method), evaluator_(run.points, run.method, run.parameters) {}

  Task<std::expected<Result, Label>> from(const Opening& opening) {
    ModelPtr model = co_await (method_.warmsUp ? beginWarm(opening) : beginCold(opening));
    const double stillness = run_.parameters[parameter::tolerance] * run_.points.spread();
    bool converged = false;
    for (int completed = 0;; ++completed) {
      const bool atLimit = completed == run_.iterationLimit();
      const bool withCosts = run_.observed() || converged || atLimit || model->size() == 1;
      Sweep pass = co_await sweep(*model, withCosts);
      if (int lightest = 0; pass.moments.weights.minCoeff(&lightest) < vanishingWeight) {
        if (model->size() > 1) co_return std::unexpected(model->ids[lightest]);
        converged = true;  // no point pulls at the only cluster
      }
      const bool last = converged || atLimit;
      const int iteration = last ? completed : completed + 1;
      Step assigned{Phase::assign,         iteration,      model, {.basis = model},
                    std::move(pass.costs), remarks_.take()};
      run_.report(assigned);
      if (last) {
        co_return run_.finish(std::move(assigned),
                              converged ? Outcome::converged : Outcome::iterationLimit);
      }

      const Weights weights = evaluator_.weights(*model);
      Fit fit{weights, pass.moments, run_.parameters, remarks_};
      const auto next = std::make_shared<const Model>(co_await method_.refit(fit, *model));
      converged = largestChange(run_.points, *model, *next) <= stillness;
      if (converged) converged = co_await restsInClusters(fit, *model, *next);
      co_await reportUpdate({Phase::update, iteration, next, {.basis = model}}, *model);
      model = next;
    }
  }

 private:
  struct Sweep {
    Moments moments;
    std::vector<double> costs;
  };

  Task<Sweep> sweep(const Model& model, bool withCosts) {
    const Points& points = run_.points;
    Sweep result{Moments(points, model, momentOrderFor(method_.shape)),
                 std::vector<double>(model.size())};
    for (const Rows rows : points.blocks()) {
      const Block& weights = evaluator_.memberships(rows, model).weights;
      if (withCosts) evaluator_.addObjective(rows.count, model, result.costs);
      result.moments.add(points, rows, weights);
      if (!result.moments.products.empty()) {
        co_await result.moments.addProducts(points, rows, weights);
      }
      co_await Work{2 * evaluator_.work(rows, model).amount};
    }
    if (evaluator_.overflowed()) {
      remarks_.add("overflow", noLabel, {{"limit", Number{largestDistance}}});
    }
    co_return result;
  }

  /// One far point can inflate the spread until any move seems small. So a compact cluster's centre
  /// must also be still by the measure of its own radius, or as still as rounding lets it be.
  Task<bool> restsInClusters(const Fit& fit, const Model& before, const Model& after) const {
    if (!method_.isCompact() || largestShift(before, after) == 0) co_return true;
    const double share = run_.parameters[parameter::tolerance] / coincidence;
    const std::vector<double> squares = co_await meanDistances(fit, before, true);
    for (int index = 0; index < after.size(); ++index) {
      const auto center = after.centers.row(index);
      const double radius = std::sqrt(squares[index]);
      const double allowed = std::max(share * radius, roundingJitter * (center.norm() + radius));
      if ((center - before.centers.row(index)).norm() > allowed) co_return false;
    }
    co_return true;
  }

  /// The step's costs are those under the memberships that `weighing` gives.
  Task<Done> reportUpdate(Step step, const Model& weighing) {
    if (run_.observed()) step.costs = co_await weightedCosts(evaluator_, weighing, *step.model);
    step.notices = remarks_.take();
    run_.report(step);
    co_return Done{};
  }

  /// A partition says which points belong together, so its prototypes get a whole refit.
  Task<ModelPtr> withShapes(const Model& centers, const Partition* partition) {
    const Weights weights =
        partition != nullptr ? weightsOf(*partition, centers) : evaluator_.weights(centers);
    const Moments moments = co_await momentsOf(weights, centers, momentOrderFor(method_.shape));
    Fit fit{weights, moments, run_.parameters, remarks_};
    Model model = co_await method_.addShapes(fit, centers);
    if (partition != nullptr) model = co_await method_.refit(fit, std::move(model));
    co_return std::make_shared<const Model>(std::move(model));
  }

  Task<ModelPtr> beginCold(Opening opening) {
    if (method_.addShapes != nullptr) {
      const Partition* partition = opening.partition ? &*opening.partition : nullptr;
      opening.model = co_await withShapes(*opening.model, partition);
    }
    co_await run_.begin(opening);
    co_return opening.model;
  }

  Task<ModelPtr> beginWarm(Opening opening) {
    const Result warm = co_await run_.warmUp(std::move(opening));
    if (warm.outcome != Outcome::converged && run_.parameters[parameter::tolerance] > 0) {
      remarks_.add("warm-up-unfinished", noLabel);
    }
    evaluator_ = Evaluator(run_.points, method_, run_.parameters);
    const ModelPtr model = co_await withShapes(*warm.last.model, nullptr);
    co_await reportUpdate({Phase::update, 0, model, {.basis = warm.last.model}}, *model);
    co_return model;
  }

  Run& run_;
  const Method& method_;
  Evaluator evaluator_;
  Remarks remarks_;
};

/// `reason` is shown at the start, before the opening's own notices.
Task<Result> descendWithSurvivors(Run& run, const Opening& opening, Notices reason = {}) {
  const Parameters asked = run.parameters;
  Opening attempt = opening;
  attempt.notices.insert(attempt.notices.begin(), reason.begin(), reason.end());
  for (;;) {
    Descent descent(run);
    auto ending = co_await descent.from(attempt);
    if (ending) co_return std::move(*ending);
    run.parameters = asked;
    Model fewer = *attempt.model;
    fewer.remove(ending.error());
    attempt = {.model = std::make_shared<const Model>(std::move(fewer)),
               .notices = std::move(attempt.notices)};
    attempt.notices.push_back(
        {"cluster-removed", {"notice.vanished", {{"cluster", ClusterName{ending.error()}}}}});
  }
}

}  // namespace

Task<Result> alternate(Run& run, Opening opening) {
  Result result = co_await descendWithSurvivors(run, opening);
  const auto pair = co_await coincidingPrototypes(run, *result.last.model);
  if (!pair) co_return result;

  const bool mayLower =
      !run.parameters.isSet(parameter::fuzzifier) && !run.method.warmsUp && run.method.isCompact();
  if (mayLower && canPart(run.points, *opening.model)) {
    const Parameters asked = run.parameters;
    for (const double m : lowerFuzzifiers) {
      run.parameters.set(parameter::fuzzifier, m);
      Notices reason{{"m-lowered",
                      {"notice.m-lowered",
                       {{"from", Number{asked[parameter::fuzzifier]}}, {"to", Number{m}}}}}};
      Result parted = co_await descendWithSurvivors(run, opening, std::move(reason));
      if (!co_await coincidingPrototypes(run, *parted.last.model)) co_return parted;
    }
    run.parameters = asked;
    // The observer's steps must be those of the result.
    if (run.observed()) result = co_await descendWithSurvivors(run, opening);
  }

  const Notice notice = coincidingNotice(run, *opening.model, *result.last.model, *pair);
  result.last.notices.push_back(notice);
  result.notices.push_back(notice);
  co_return result;
}

}  // namespace clusterlab
