#include "core/run.hpp"

#include <functional>

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {
namespace {

/// One small problem for each method and start rule, in one to three dimensions.
void forEveryMethodAndStart(const std::function<void(const Matrix&, const Options&)>& check) {
  Seed seed = 0;
  for (const Method* method : methods()) {
    for (const StartRule* rule : allStartRules()) {
      // Another method's own start gives only centres, like most of the common ones.
      if (rule != method->ownStart && !std::ranges::contains(startRules(), rule)) continue;
      ++seed;
      const auto variety = static_cast<int>(seed);
      CAPTURE(method->id, rule->id, seed);
      // In one column all lines are the same.
      const int dimensions = method->isCompact() ? 1 + variety % 3 : 2 + variety % 2;
      const double iterations = method->addShapes == nullptr ? 8 : 2;
      check(overlappingGroups(37, dimensions, seed),
            {method, 3 + variety % 2, rule, seed,
             parametersOf({{parameter::maxIterations, iterations}})});
    }
  }
}

/// Every number of the steps, for comparing bit by bit.
Doubles numbersIn(const std::vector<Step>& steps) {
  Doubles numbers;
  for (const Step& step : steps) {
    const Doubles centers = valuesOf(step.model->centers);
    numbers.push_back(step.iteration);
    numbers.insert(numbers.end(), centers.begin(), centers.end());
    numbers.insert(numbers.end(), step.costs.begin(), step.costs.end());
  }
  return numbers;
}

}  // namespace

TEST_CASE("no step raises the objective") {
  forEveryMethodAndStart([](const Matrix& rows, const Options& options) {
    if (options.method->canRise) return;
    const std::vector<Step> steps = traceOf(pointsOf(rows), options).steps;
    REQUIRE(steps.size() >= 2);
    for (std::size_t i = 1; i < steps.size(); ++i) {
      if (steps[i].warmUp != steps[i - 1].warmUp) continue;
      CHECK(steps[i].objective() <= steps[i - 1].objective() * (1 + 1e-12));
    }
  });
}

TEST_CASE("each point's memberships add to 1") {
  forEveryMethodAndStart([](const Matrix& rows, const Options& options) {
    if (options.method->possibilistic) return;
    const Doubles shares = traceOf(pointsOf(rows), options).memberships();
    Doubles sums(rows.rows());
    for (std::size_t i = 0; i < shares.size(); ++i) sums.at(i / options.k) += shares[i];
    CHECK_THAT(sums, allCloseTo(Doubles(rows.rows(), 1)));
    CHECK(std::ranges::min(shares) >= 0);
  });
}

TEST_CASE("shifting and scaling the points changes nothing but the units") {
  forEveryMethodAndStart([](const Matrix& rows, const Options& options) {
    const Trace plain = traceOf(pointsOf(rows), options);
    for (const auto& [scale, shift] : {std::pair{1e-18, 0.0}, std::pair{37.0, -1e6}}) {
      CAPTURE(scale, shift);
      const Trace moved = traceOf(pointsOf(rows.array() * scale + shift), options);
      Doubles centers = moved.centers();
      for (double& value : centers) value = (value - shift) / scale;
      CHECK(moved.labels() == plain.labels());
      CHECK(moved.iterations() == plain.iterations());
      CHECK_THAT(centers, allCloseTo(plain.centers(), 1e-8));
      // A logarithmic distance is an inverse density, so it has the unit of a volume.
      const double unit = std::pow(scale, options.method->logarithmic ? rows.cols() : 2);
      CHECK_THAT(moved.objective() / unit, closeTo(plain.objective(), 1e-7));
    }
  });
}

TEST_CASE("any time budget gives the same steps, bit for bit") {
  const PointsPtr points = pointsOf(overlappingGroups(blockRows + 19, 2, 1));
  for (const Method* method : methods()) {
    CAPTURE(method->id);
    const Options options{method, 4, startRuleNamed("random-partition"), 1,
                          parametersOf({{parameter::maxIterations, 4}})};
    const Trace whole = traceOf(points, options);
    for (const int budget : {1, 5000}) {
      const Trace sliced = traceOf(points, options, budget);
      CHECK(sliced.pauses > 0);
      CHECK(numbersIn(sliced.steps) == numbersIn(whole.steps));
    }
  }
}

TEST_CASE("a run ends the same with and without an observer, on its last step") {
  forEveryMethodAndStart([](const Matrix& rows, const Options& options) {
    const Trace observed = traceOf(pointsOf(rows), options);
    const Result alone = drain(cluster(observed.points, options)).value();
    CHECK(numbersIn({alone.last}) == numbersIn({observed.result.last}));
    CHECK(numbersIn({alone.last}) == numbersIn({observed.steps.back()}));
    CHECK(observed.labelsOf(alone.last) == observed.labelsOf(observed.steps.back()));
    CHECK(alone.outcome == observed.result.outcome);
    CHECK(alone.notices.size() == observed.result.notices.size());
  });
}

TEST_CASE("a single cluster lies on the mean, unless it is a ring or shuns far points") {
  for (const Method* method : methods()) {
    CAPTURE(method->id);
    const Trace four = traceOf(dataSet("four-objects"), {.method = method, .k = 1});
    if (!method->possibilistic && method->shape != PrototypeShape::ring) {
      CHECK_THAT(four.centers(), allCloseTo({2.25, 1.75}));
    }
    const Trace one = traceOf(pointsOnLine({7}), {.method = method, .k = 1});
    CHECK(one.centers() == Doubles{7});
    CHECK(one.result.outcome == Outcome::converged);
  }
}

TEST_CASE("every method refuses more clusters than distinct points") {
  for (const Method* method : methods()) {
    CHECK_THAT(verdictOn(drain(cluster(pointsOnLine({1, 1, 1, 5, 5}), {.method = method, .k = 3}))),
               refusedAs("too-few-points", "2 distinct"));
  }
}

}  // namespace clusterlab::testing
