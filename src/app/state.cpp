#include "app/state.hpp"

#include "core/input/matrix.hpp"

namespace clusterlab::app {

Value writeState(const Stepper& stepper, const Catalog& catalog) {
  const Timeline& timeline = stepper.timeline();
  if (const Error* problem = timeline.problem()) {
    return Value::Object{{"phase", nameOf(Phase::start)},
                         {"iteration", 0},
                         {"done", false},
                         {"objective", {}},
                         {"centers", Value::List{}},
                         {"labels", Value::Integers(timeline.points->size(), noLabel)},
                         {"problem", catalog.plain(problem->message)}};
  }
  const Snapshot& snapshot = *stepper.snapshot();
  const Step& step = snapshot.step;
  return Value::Object{{"phase", nameOf(step.phase)},
                       {"iteration", step.iteration},
                       {"done", stepper.done()},
                       {"objective", step.objective()},
                       {"centers", writeMatrix(step.model->centers)},
                       {"labels", writeLabels(snapshot.labels, *step.model)}};
}

}  // namespace clusterlab::app
