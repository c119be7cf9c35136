#include "core/distance.hpp"

#include <catch_amalgamated.hpp>

#include "support/examples.hpp"
#include "support/files.hpp"

namespace clusterlab::testing {

TEST_CASE("the four objects have the textbook's squared distances") {
  Block distances;
  squaredDistances(*dataSet("four-objects"), {0, 4}, Model(Matrix{{2, 1}, {2.5, 2.5}}), distances);
  CHECK(valuesOf(distances.topRows(4).matrix()) == Doubles{1, 4.5, 2, 2.5, 1, 2.5, 8, 2.5});
}

TEST_CASE("the distance kernels give the bits of a plain loop, ties included") {
  const int dimensions = GENERATE(1, 2, 5);
  const int size = GENERATE(1, 7, 8, 13, blockRows + 3);
  const bool onGrid = GENERATE(false, true);
  CAPTURE(dimensions, size, onGrid);
  const auto draw = [&](int count, Seed seed) -> Matrix {
    const Matrix rows = overlappingGroups(count, dimensions, seed);
    return onGrid ? Matrix(rows.array().round()) : rows;
  };
  const Points points(draw(size, 1));
  Model model(draw(6, 2));
  model.centers.row(5) = model.centers.row(2);
  model.remove(0);

  int differences = 0;
  Block distances;
  Nearest nearest;
  for (const Rows rows : points.blocks()) {
    squaredDistances(points, rows, model, distances);
    findNearest(points, rows, model, nearest);
    for (int offset = 0; offset < rows.count; ++offset) {
      Doubles plain;
      for (int index = 0; index < model.size(); ++index) {
        plain.push_back(squaredDistance(points, rows.begin + offset, model.center(index)));
        if (distances(offset, index) != plain.back()) ++differences;
      }
      const auto least = std::ranges::min_element(plain);
      if (nearest.distances[offset] != *least) ++differences;
      if (nearest.ids[offset] != model.ids[least - plain.begin()]) ++differences;
    }
  }
  CHECK(differences == 0);
}

}  // namespace clusterlab::testing
