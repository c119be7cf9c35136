#include "core/lab/census.hpp"

namespace clusterlab {

Task<Expected<Done>> takeCensus(PointsPtr points, Options options, int starts, Census& census) {
  const auto* rule = std::get_if<const StartRule*>(&options.start);
  census = {.planned = rule != nullptr && (*rule)->usesSeed ? starts : 1};
  Random seeds(options.seed);
  Series series;
  for (; census.finished < census.planned; ++census.finished) {
    options.seed = static_cast<Seed>(seeds.bits());
    const auto result = co_await clusterIn(series, *points, options);
    if (!result) co_return std::unexpected(result.error());
    const auto index = co_await census.minima.record(*points, options, *result, series);
    if (!index) co_return std::unexpected(index.error());
    if (*index == noMinimum && ++census.unconverged <= Census::mostExamples) {
      census.examples.emplace_back(result->last, options);
    }
  }
  co_return Done{};
}

}  // namespace clusterlab
