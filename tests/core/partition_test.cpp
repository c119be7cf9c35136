#include "core/partition.hpp"

#include <catch_amalgamated.hpp>

#include "support/examples.hpp"

namespace clusterlab::testing {

TEST_CASE("a partition follows its points' moves") {
  const PointsPtr points = pointsOnLine({0, 2, 10, 14});
  Partition partition(*points, 3);
  CHECK(partition.relabel({0, 4}, Labels{0, 0, 0, 1}.data()) == 4);
  CHECK(partition.relabel({0, 4}, Labels{0, 0, 1, 1}.data()) == 1);
  CHECK(partition.sizeOf(0) == 2);
  const Model means = drain(partition.means(modelOnLine({0, 0, 99})));
  CHECK(valuesOf(means.centers) == Doubles{1, 12, 99});
  CHECK(drain(partition.costs(means)) == Doubles{2, 8, 0});
}

TEST_CASE("relabelling finds each changed label, at any length") {
  const int size = GENERATE(3, 16, 21, 64, 70, 1300);
  const Points points(Matrix::Ones(size, 3));
  Partition partition(points, 2);
  Labels labels(size, 0);
  CHECK(partition.relabel({0, size}, labels.data()) == size);
  for (int row = size - 1; row >= 0; row -= 2) labels[row] = 1;
  CHECK(partition.relabel({0, size}, labels.data()) == (size + 1) / 2);
  CHECK(partition.labels() == labels);
  CHECK(partition.sizeOf(0) == size / 2);
  CHECK(valuesOf(drain(partition.means(Model(Matrix::Zero(2, 3)))).centers) == Doubles(6, 1));
}

TEST_CASE("huge points that pass through a cluster leave no trace in its mean") {
  const Doubles values = GENERATE(Doubles{0.25, 0.5, 1e17}, Doubles{0.25, 0.5, 1e50, 1e100},
                                  Doubles{0.25, 0.5, -1e100, 3e60, 7e20, 1e100});
  const PointsPtr points = pointsOnLine(values);
  Partition partition(*points, 2);
  for (int row = 0; row < points->size(); ++row) partition.move(row, 0);
  for (int row = 2; row < points->size(); ++row) partition.move(row, 1);
  CHECK(drain(partition.means(modelOnLine({0, 0}))).centers(0, 0) == 0.375);
}

TEST_CASE("the mean of equal values is that value") {
  const double value = GENERATE(0.1, 1e9 + 0.1, 1e100 / 3, 1e-90 / 7);
  const PointsPtr points = pointsOnLine(Doubles(50, value));
  Partition partition(*points, 1);
  Doubles means;
  for (int row = 0; row < points->size(); ++row) {
    partition.move(row, 0);
    means.push_back(drain(partition.means(modelOnLine({0}))).centers(0, 0));
  }
  CHECK(means == Doubles(50, value));
}

}  // namespace clusterlab::testing
