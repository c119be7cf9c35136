#include "core/assigner.hpp"

#include <catch_amalgamated.hpp>
#include <cmath>

#include "core/lab/sliced.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {
namespace {

/// Enough for the plane to be assigned by cells.
constexpr int rowsForCells = 1100;

/// Data on which a bound or a box could go wrong.
Matrix awkwardRows(std::string_view kind, int dimensions) {
  Matrix rows = overlappingGroups(dimensions == 2 ? rowsForCells : blockRows + 70, dimensions, 5);
  if (kind == "grid") return rows.array().round();
  if (kind == "tenths") return (rows.array() * 2).round() * 0.1;
  if (kind == "offset") return rows.array().round() + 1e15;
  if (kind == "skewed") return (rows.array() * 4).exp();
  if (kind == "tiny") rows *= 1e-161;
  if (kind == "tiny" || kind == "outlier") rows(20, 0) = kind == "tiny" ? 1 : 1e100;
  return rows;
}

struct PlainAssignment {
  Labels labels;
  bool tied = false;
};

PlainAssignment assignPlainly(const Points& points, const Model& model) {
  PlainAssignment result;
  Doubles distances(model.size());
  for (int row = 0; row < points.size(); ++row) {
    for (int index = 0; index < model.size(); ++index) {
      distances[index] = squaredDistance(points, row, model.center(index));
    }
    const auto least = std::ranges::min_element(distances);
    result.labels.push_back(model.ids[least - distances.begin()]);
    result.tied = result.tied || std::ranges::count(distances, *least) > 1;
  }
  return result;
}

}  // namespace

TEST_CASE("cells and margins give the labels of a plain loop, however the centres move") {
  const int dimensions = GENERATE(1, 2, 5, 22);
  const std::string kind =
      GENERATE("plain", "grid", "tenths", "offset", "skewed", "tiny", "outlier");
  CAPTURE(dimensions, kind);
  const Matrix rows = awkwardRows(kind, dimensions);
  const Points points(rows);
  Random random(3);
  Model model(rows.topRows(6));
  Partition partition(points, 6);
  Assigner assigner;
  for (int pass = 0; pass < 14; ++pass) {
    CAPTURE(pass);
    const PlainAssignment plain = assignPlainly(points, model);
    int changed = 0;
    for (int row = 0; row < points.size(); ++row) {
      if (plain.labels[row] != partition.labels()[row]) ++changed;
    }
    CHECK(inSlices(assigner.assign(partition, model), 3000, [] {}) == changed);
    REQUIRE(partition.labels() == plain.labels);
    if (plain.tied) CHECK(assigner.mayHaveTied());
    if (kind == "plain" && pass < 8) CHECK_FALSE(assigner.mayHaveTied());

    // Centres on points tie often, and means creep.
    if (pass < 5) model.centers.row(pass) = rows.row(random.below(points.size()));
    if (pass == 6) partition.move(7, static_cast<Label>((partition.labels()[7] + 1) % 6));
    if (pass >= 5) model = drain(partition.means(model));
    if (pass == 8) model.centers.row(1) = model.centers.row(4);
    if (pass == 10) model.remove(2);
    if (pass == 11) model.centers(0, 0) = -1e100;
  }
}

TEST_CASE("an accelerated run has the iterations and the very centres of the plain loop") {
  const int dimensions = GENERATE(2, 3);
  const std::string kind = GENERATE("plain", "grid");
  const Matrix rows = awkwardRows(kind, dimensions);
  const PointsPtr points = pointsOf(rows);
  const Matrix start = overlappingGroups(7, dimensions, 9);

  Model model(start);
  Partition partition(*points, model.size());
  int iterations = 1;
  for (;; ++iterations) {
    const Labels labels = assignPlainly(*points, model).labels;
    if (labels == partition.labels()) break;
    for (int row = 0; row < points->size(); ++row) {
      if (labels[row] != partition.labels()[row]) partition.move(row, labels[row]);
    }
    model = drain(partition.means(model));
  }
  REQUIRE(iterations > 3);

  const Options options = fromCenters("kmeans", start, {whenEmpty(EmptyCluster::keep)});
  for (const int budget : {1, 1'000'000}) {
    const Trace run = traceOf(points, options, budget);
    CHECK(run.iterations() == iterations);
    CHECK(run.labels() == partition.labels());
    CHECK(run.centers() == valuesOf(model.centers));
  }
}

}  // namespace clusterlab::testing
