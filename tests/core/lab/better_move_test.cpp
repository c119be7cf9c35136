#include "core/lab/better_move.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("moving O3 takes the four objects from 10/3 to 3, and nothing is better than that") {
  const Options options = fromLabels("kmeans", 2, {0, 1, 0, 1});
  const Trace stuck = traceOf(dataSet("four-objects"), options);
  const BetterMove move =
      drain(findBetterMove(stuck.points, options, stuck.steps.back())).value_or(BetterMove());
  CHECK(std::get<Transfer>(move.change).row == 2);
  CHECK_THAT(move.after, closeTo(3));
  const Trace freed = traceOf(stuck.points, {.k = move.k, .start = move.start});
  CHECK(freed.objective() == 3);
  CHECK_FALSE(drain(findBetterMove(stuck.points, options, freed.result.last)));
}

TEST_CASE("where no transfer helps, a centre is relocated") {
  const int copies = GENERATE(1, 60);
  Doubles values;
  for (const double value : {0, 1, 100, 101, 120, 121}) values.insert(values.end(), copies, value);
  const Options options = fromCentersOnLine("kmeans", {0, 1, 110});
  const Trace stuck = traceOf(pointsOnLine(values), options);
  const BetterMove move =
      drain(findBetterMove(stuck.points, options, stuck.result.last)).value_or(BetterMove());
  CHECK(std::get<Relocation>(move.change).id == 0);
  CHECK(move.before == 401 * copies);
  CHECK(move.after == 1.5 * copies);
  CHECK(traceOf(stuck.points, {.k = move.k, .start = move.start}).objective() == move.after);
}

}  // namespace clusterlab::testing
