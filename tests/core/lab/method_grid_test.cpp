#include "core/lab/method_grid.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("in the grid, lines and rings are found by their own methods, and cells replay") {
  MethodGrid grid;
  const Parameters quick = parametersOf({{parameter::maxIterations, 2}});
  REQUIRE(drain(compareMethods({.size = 48, .starts = 1, .parameters = quick}, grid)));
  const auto agreement = [&](std::string_view shape, std::string_view method) {
    const auto row =
        std::ranges::find(grid, shape, [](const GridRow& each) { return each.generator->id; });
    return row->cells.at(std::ranges::find(methods(), method, &Method::id) - methods().begin())
        .agreement;
  };
  CHECK(agreement("crossing-lines", "lines") > 0.7);
  CHECK(agreement("crossing-rings", "shells") > 0.7);
  CHECK(agreement("crossing-lines", "kmeans") < 0.4);
  CHECK(agreement("crossing-rings", "lines") < 0.4);

  const GridRow& last = grid.back();
  REQUIRE(last.cells.size() == methods().size());
  for (const GridCell& cell : last.cells) {
    CHECK(traceOf(last.points, cell.options).labels() == *cell.labels);
  }
}

}  // namespace clusterlab::testing
