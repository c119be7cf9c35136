#include "core/lab/method_grid.hpp"

#include "core/evaluator.hpp"
#include "core/lab/matching.hpp"

namespace clusterlab {
namespace {

constexpr std::array<std::string_view, 6> gridShapes{
    "blobs", "unequal", "elongated", "crossing-lines", "crossing-rings", "noisy"};

Task<GridRow> rowFor(const Generator& generator, const GridSettings& settings) {
  const int groups = generator.standardGroups;
  const Matrix rows = co_await generate(generator, settings.size, groups, settings.seed);
  co_return GridRow{
      &generator, std::make_shared<const Points>(rows),
      std::make_shared<const Labels>(generatingGroups(generator, settings.size, groups))};
}

}  // namespace

Task<Expected<Done>> compareMethods(GridSettings settings, MethodGrid& grid) {
  grid.clear();
  for (const std::string_view id : gridShapes) {
    grid.push_back(
        co_await rowFor(**std::ranges::find(generators(), id, &Generator::id), settings));
  }
  for (GridRow& row : grid) {
    for (const Method* method : methods()) {
      const Options options{method, row.generator->standardGroups, standardStart(*method),
                            settings.seed, settings.parameters};
      auto best = co_await bestOfStarts(row.points, options, settings.starts);
      if (!best) co_return std::unexpected(best.error());
      const auto labels = std::make_shared<const Labels>(
          co_await labelsAt(*row.points, *method, best->result.last));
      const double agreement = adjustedRandIndex(co_await countOverlaps(labels, row.groups));
      row.cells.push_back({std::move(*best), labels, agreement});
    }
  }
  co_return Done{};
}

}  // namespace clusterlab
