#include "app/lab/best_search.hpp"

namespace clusterlab::app {
namespace {

constexpr int sampledStarts = 100;
/// A few seconds.
constexpr int unaskedSlices = 10'000;
constexpr int mostPointsProvenUnasked = 150;

}  // namespace

double excessOver(double objective, double best, const Method& method) {
  const double excess = objective > best ? (objective - best) / std::abs(best) : 0;
  return excess > (method.fuzzy ? 1e-4 : 1e-10) ? excess : 0;
}

void BestSearch::show(const Document& document) {
  askCensus(sample_, document, standardStart(*document.options.method), sampledStarts);
  const Runs runs{document.points, {.k = document.options.k}};
  if (document.options.method->fuzzy || runs.points->size() > limits::optimumPoints) {
    exact_.drop();
    return;
  }
  fewPoints_ = runs.points->size() <= mostPointsProvenUnasked;
  const auto begin = [&](Optimum& optimum) {
    return findOptimum(runs.points, runs.options.k, optimum);
  };
  if (exact_.ask(runs, begin)) insisting_ = false;
}

bool BestSearch::sampling() const { return sample_.running() && sample_.slices() < unaskedSlices; }

bool BestSearch::searching() const {
  return exact_.running() && (insisting_ || (fewPoints_ && exact_.slices() < unaskedSlices));
}

bool BestSearch::advance() {
  if (sampling()) return sample_.advance();
  return searching() && exact_.advance();
}

std::optional<Best> BestSearch::best(std::span<const Minima* const> others) const {
  std::optional<Best> found;
  if (const auto& result = exact().best) {
    found = {result->last.objective(), exact().proven,
             std::make_shared<const Model>(result->last.model->centers)};
    if (found->proven) return found;
  }
  const auto consider = [&](const Minima& minima) {
    for (const int index : minima.bestFirst(1)) {
      const Minimum& minimum = minima[index];
      if (found && found->objective <= minimum.objective()) continue;
      found = {minimum.objective(), false, minimum.start, minimum.seed};
    }
  };
  consider(sample_.findings().minima);
  for (const Minima* minima : others) consider(*minima);
  return found;
}

}  // namespace clusterlab::app
