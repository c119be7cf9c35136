#include "core/prototypes.hpp"
#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {
namespace {

constexpr int awkwardKinds = 6;

/// At least three distinct points.
Matrix awkwardPoints(int kind, Random& random) {
  const int size = kind == 0 ? 4 : 9;
  Matrix rows = overlappingGroups(size, kind == 4 ? 2 : 1 + random.below(3), random.below(1000));
  for (int row = 0; row < size; ++row) {
    const double angle = std::numbers::pi * row / 4;
    if (kind == 1) rows.row(row) = rows.row(row % 3);        // duplicates
    if (kind == 2) rows.row(row) = rows.row(0) * (row + 1);  // collinear
    if (kind == 3 && row < 2) rows.row(row).array() += 1e4;  // a far pair
    if (kind == 4) rows.row(row) << std::cos(angle), std::sin(angle);
  }
  if (kind == 4) rows.row(8).setZero();  // a ring's centre
  if (kind == 5) rows(0, 0) = 1e12;
  return rows * std::array{1e-80, 1.0, 1e80}[random.below(3)];
}

Start awkwardStart(const Method& method, const Matrix& rows, int k, Random& random) {
  Matrix centers = rows.topRows(k);
  switch (random.below(5)) {
    case 0: return standardStart(method);
    case 1: return startRuleNamed("random-partition");
    case 2: centers.row(k - 1) = centers.row(0); break;
    case 3: centers(0, 0) = limits::magnitude; break;
    default: break;
  }
  return std::make_shared<const Model>(centers);
}

bool isFinite(const Method& method, const Step& step) {
  return std::isfinite(step.objective()) &&
         std::ranges::all_of(marksOf(*step.model, method.shape), [](const PrototypeMark& mark) {
           return std::isfinite(mark.radius + mark.center.sum() + mark.reach.sum() +
                                mark.covariance.sum());
         });
}

}  // namespace

TEST_CASE("every method ends finite on degenerate input, with notices in both languages") {
  Random random(1);
  for (const Method* method : methods()) {
    for (int trial = 0; trial < 2 * awkwardKinds; ++trial) {
      const Matrix rows = awkwardPoints(trial % awkwardKinds, random);
      const int k = 1 + random.below(3);
      const double m = std::array{1.0, 1.001, 2.0, 100.0}[random.below(4)];
      CAPTURE(method->id, trial, k, m);
      const Trace run =
          traceOf(pointsOf(rows),
                  {method, k, awkwardStart(*method, rows, k, random), 1,
                   parametersOf({{parameter::fuzzifier, m}, {parameter::maxIterations, 3}})});
      CHECK(std::ranges::all_of(run.steps,
                                [&](const Step& step) { return isFinite(*method, step); }));
      CHECK(std::ranges::all_of(run.memberships(), [](double u) { return u >= 0 && u <= 1; }));
      CHECK(run.result.last.model->size() +
                std::ranges::count(run.noticeCodes(), "cluster-removed") ==
            k);
      for (const Notice& notice : run.result.notices) {
        const std::string texts =
            inEnglish(notice.message) + catalogFor("de").plain(notice.message);
        CHECK_THAT(texts, !mentions("⟦") && !mentions("{"));
      }
    }
  }
}

TEST_CASE("a warm-up is the run of its own method, also to an evaluator of the main one") {
  const PointsPtr points = pointsOf(overlappingGroups(20, 2, 1));
  for (const Method* method : methods()) {
    if (!method->warmsUp) continue;
    CAPTURE(method->id);
    Options options{.method = method, .parameters = parametersOf({{parameter::maxIterations, 3}})};
    const Trace whole = traceOf(points, options);
    options.method = method->plain;
    const Trace plain = traceOf(points, options);
    for (std::size_t i = 0; i < whole.steps.size(); ++i) {
      const bool warming = i < plain.steps.size();
      CHECK(whole.steps[i].warmUp == (warming ? method->plain : nullptr));
      if (!warming) continue;
      CHECK(whole.steps[i].costs == plain.steps[i].costs);
      CHECK(whole.labelsOf(whole.steps[i]) == plain.labelsOf(plain.steps[i]));
    }
    const Step& handover = whole.steps.at(plain.steps.size());
    CHECK(handover.model->has(method->shape));
    CHECK(whole.labelsOf(handover) == plain.labels());
    CHECK(std::ranges::count(whole.noticeCodes(), "warm-up-unfinished") == 1);
  }
}

}  // namespace clusterlab::testing
