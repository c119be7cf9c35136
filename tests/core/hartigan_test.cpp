#include "core/hartigan.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("one transfer takes the four objects from 10/3 to the optimum") {
  const Trace trace = traceOf(dataSet("four-objects"), fromLabels("hartigan", 2, {0, 0, 0, 1}));
  REQUIRE(trace.steps.size() == 5);
  const Step& assigned = trace.steps[2];
  const Transfer transfer = assigned.transfers.value_or(Transfers{}).single.value_or(Transfer{});
  CHECK(transfer.row == 2);
  CHECK(transfer.from == 0);
  CHECK(transfer.to == 1);
  CHECK_THAT(transfer.gain(), closeTo(1.5 * 17 / 9));
  CHECK_THAT(transfer.loss(), closeTo(0.5 * 5));
  CHECK(assigned.model == trace.steps[1].model);
  CHECK(trace.labelsOf(assigned) == Labels{0, 0, 1, 1});
  CHECK(trace.objective() == 3);
  CHECK(trace.iterations() == 2);
}

TEST_CASE("a gain that is only rounding starts no cycle") {
  const double offset = GENERATE(0.0, 1e6, 1e9, 1e12);
  const Matrix rows = Matrix{{4, 3}, {3, 4}, {1, 3}, {2, 3}, {0, 2}}.array() + offset;
  const Trace trace = traceOf(pointsOf(rows), fromLabels("hartigan", 2, {1, 1, 0, 0, 0}));
  CHECK(trace.result.outcome == Outcome::converged);
  CHECK(trace.iterations() == 1);
}

TEST_CASE("no single move improves on Hartigan's result") {
  const Matrix rows = overlappingGroups(20, 2, GENERATE(1, 2));
  const Trace trace = traceOf(pointsOf(rows), {.method = methodNamed("hartigan"), .k = 4});
  for (int move = 0; move < 20 * 4; ++move) {
    Labels labels = trace.labels();
    if (std::ranges::count(labels, labels[move / 4]) == 1) continue;
    labels[move / 4] = static_cast<Label>(move % 4);
    Partition moved = drain(partitionOf(*trace.points, labels, 4));
    const Model means = drain(moved.means(*trace.result.last.model));
    CHECK(Step{.costs = drain(moved.costs(means))}.objective() >= trace.objective() - 1e-9);
  }
}

TEST_CASE("Hartigan's steps replay their labels: one move a step, or a sweep on large sets") {
  const int size = GENERATE(30, 300);
  const PointsPtr points = pointsOf(overlappingGroups(size, 2, 4));
  const Options options{
      .method = methodNamed("hartigan"), .k = 3, .start = startRuleNamed("random-partition")};
  const Trace trace = traceOf(points, options, 500);
  Labels before = trace.labelsOf(trace.steps[1]);
  for (const Step& step : trace.steps) {
    if (!step.transfers || step.phase != Phase::assign) continue;
    const Transfers transfers = *step.transfers;
    const Labels after = trace.labelsOf(step);
    int changed = 0;
    for (int row = 0; row < size; ++row) changed += after[row] != before[row] ? 1 : 0;
    CHECK(changed == transfers.count);
    CHECK(transfers.single.has_value() == (size == 30 && changed > 0));
    before = after;
  }
  CHECK(before == trace.labels());
  CHECK(drain(cluster(points, options)).value().last.costs == trace.result.last.costs);
}

}  // namespace clusterlab::testing
