#include "core/lab/validity_curve.hpp"

namespace clusterlab {

Task<Expected<Done>> traceValidity(PointsPtr points, Options options, int most, int starts,
                                   ValidityCurve& curve) {
  curve.clear();
  if (!std::holds_alternative<const StartRule*>(options.start)) {
    options.start = standardStart(*options.method);
  }
  const auto distinct = co_await firstDistinctRows(*points, std::min(most, limits::clusters));
  // With too few points even for k = 2, that run's refusal says so.
  for (options.k = 2; options.k == 2 || std::cmp_less_equal(options.k, distinct.size());
       ++options.k) {
    auto best = co_await bestOfStarts(points, options, starts);
    if (!best) co_return std::unexpected(best.error());
    const FuzzyValidity validity =
        co_await measureFuzzyValidity(points, options.method, best->result.last);
    curve.push_back({std::move(*best), validity});
  }
  co_return Done{};
}

std::optional<int> preferredClusterCount(const ValidityCurve& curve, const FuzzyMeasure& measure) {
  std::optional<int> preferred;
  double best = 0;
  for (const ValidityEntry& entry : curve) {
    const std::optional<double>& value = entry.validity.*measure.value;
    if (!value || entry.result.last.model->size() < entry.options.k) continue;
    if (preferred && (measure.largerIsBetter ? *value <= best : *value >= best)) continue;
    preferred = entry.options.k;
    best = *value;
  }
  return preferred;
}

}  // namespace clusterlab
