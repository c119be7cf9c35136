#include "core/empty_clusters.hpp"

#include <catch_amalgamated.hpp>

#include "support/examples.hpp"

namespace clusterlab::testing {
namespace {

Moves relocationsFor(const Doubles& values, const Labels& labels, const Doubles& centers) {
  const PointsPtr points = pointsOnLine(values);
  const Model model = modelOnLine(centers);
  Partition partition(*points, model.size());
  partition.relabel({0, points->size()}, labels.data());
  const Labels empty = emptyClusters(partition, model);
  return drain(relocateInto(empty, partition, model));
}

}  // namespace

TEST_CASE("empty clusters take the farthest points in the order of their ids") {
  CHECK(relocationsFor({0, 3, -5}, {1, 1, 1}, {50, 0, 60}) == Moves{{2, 0}, {1, 2}});
}

TEST_CASE("of equally far points the lowest row is relocated") {
  CHECK(relocationsFor({0, 2, -2}, {0, 0, 0}, {0, 50}) == Moves{{1, 1}});
}

TEST_CASE("a cluster's only point is never relocated") {
  CHECK(relocationsFor({0, 1, 30}, {0, 0, 1}, {0, 20, 90}) == Moves{{1, 2}});
  CHECK(relocationsFor({0, 1, 30, 29}, {0, 0, 1, 1}, {0, 20, 90, 91}) == Moves{{2, 2}, {1, 3}});
}

}  // namespace clusterlab::testing
