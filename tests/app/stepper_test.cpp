#include "app/stepper.hpp"

#include "support/matchers.hpp"
#include "support/sessions.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("the page shows the steps of an unbroken run, whatever its time budget") {
  const Method* method = GENERATE(from_range(methods()));
  const double budget = GENERATE(0.0, 1e9);
  CAPTURE(method->id, budget);
  const app::Document document{
      .points = pointsOf(overlappingGroups(300, 2, 5)),
      .options = {
          .method = method, .k = 3, .parameters = parametersOf({{parameter::maxIterations, 2}})}};
  const Trace trace = traceOf(document.points, app::withPageDefaults(document.options));

  app::Session session({document});
  double now = 0;
  for (const int index : {3, 0, 2}) {
    session.dispatch(app::Seek{index});
    while (!session.settled()) session.work([&] { return ++now; }, budget);
    const Step& expected = trace.steps.at(index);
    CHECK(valuesOf(shownBy(session).step.model->centers) == valuesOf(expected.model->centers));
    CHECK(shownBy(session).step.costs == expected.costs);
    CHECK(shownBy(session).labels == trace.labelsOf(expected));
  }
}

TEST_CASE("the old step stays on screen until the new one is ready") {
  const app::Document document = fourObjectsDocument();
  app::Stepper stepper;
  stepper.show(document.points, document.options, app::lastStep);
  while (stepper.advance()) continue;
  const app::SnapshotPtr old = stepper.snapshot();

  stepper.show(document.points, fromLabels("kmeans", 2, {0, 0, 1, 1}), app::lastStep);
  CHECK_FALSE(stepper.settled());
  CHECK(stepper.snapshot() == old);
  while (stepper.advance()) continue;
  CHECK(stepper.done());
  CHECK_THAT(stepper.snapshot()->step.objective(), closeTo(3));
}

}  // namespace clusterlab::testing
