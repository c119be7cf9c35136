#include "app/timeline.hpp"

namespace clusterlab::app {

Options withPageDefaults(Options options) {
  if (!options.parameters.isSet(parameter::tolerance)) {
    options.parameters.set(parameter::tolerance, 1e-4);
  }
  return options;
}

Timeline::Timeline(PointsPtr runPoints, Options runOptions)
    : points(std::move(runPoints)), options(std::move(runOptions)) {
  run_.start(cluster(points, withPageDefaults(options), [this](const Step& step) {
    if (step.phase == Phase::start) {
      steps_.clear();
      ++attempt_;
    }
    steps_.push_back(step);
  }));
}

bool Timeline::advance() {
  if (!run_.running()) return false;
  ending_ = run_.advance();
  return true;
}

}  // namespace clusterlab::app
