#include "core/lab/best_run.hpp"

#include <tuple>

namespace clusterlab {
namespace {

/// Lower is better.
auto rankOf(const Result& result) {
  const Step& last = result.last;
  return std::tuple(-last.model->size(), -last.parameters[parameter::fuzzifier], last.objective());
}

}  // namespace

Task<Expected<BestRun>> bestOfStarts(PointsPtr points, Options options, int starts) {
  const auto* rule = std::get_if<const StartRule*>(&options.start);
  if (rule == nullptr || !(*rule)->usesSeed) starts = 1;
  Options trial = options;
  if (options.method->warmsUp) trial.method = options.method->plain;
  Random seeds(options.seed);
  Expected<Result> best;
  for (int start = 0; start < std::max(starts, 1); ++start) {
    trial.seed = static_cast<Seed>(seeds.bits());
    auto result = co_await cluster(points, trial);
    if (!result) co_return std::unexpected(result.error());
    if (start > 0 && rankOf(*result) >= rankOf(*best)) continue;
    best = std::move(result);
    options.seed = trial.seed;
  }
  if (options.method->warmsUp) best = co_await cluster(points, options);
  if (!best) co_return std::unexpected(best.error());
  co_return BestRun{std::move(options), std::move(*best)};
}

}  // namespace clusterlab
