#pragma once

#include <functional>

#include "core/assigner.hpp"
#include "core/opening.hpp"
#include "core/options.hpp"
#include "core/step.hpp"
#include "core/trails.hpp"

namespace clusterlab {

/// Gets every half-step. A start step begins the run anew: the steps before it no longer count.
using Observer = std::function<void(const Step&)>;

/// One run from start to end. Without an observer, work that only the steps need is left out.
Task<Expected<Result>> cluster(PointsPtr points, Options options, Observer observer = {});

/// What runs on the same points, with the same method and parameters, hand on to the next.
struct Series {
  PointIndex index;
  Trails trails;
};

/// One run of a series. If it has joined an earlier one (`Trails::joined`), its result is
/// unfinished. The caller ends it with `Trails::finish`.
Task<Expected<Result>> clusterIn(Series& series, const Points& points, const Options& options);

/// What a method's driver works with, and reports to.
class Run {
 public:
  Run(const Points& data, const Options& options, Observer observer, Series* series = nullptr);

  const Points& points;
  const Method& method;
  Parameters parameters;
  /// Null outside a series.
  Trails* trails;
  Assigner assigner;

  [[nodiscard]] bool observed() const { return static_cast<bool>(observer_); }
  [[nodiscard]] int iterationLimit() const {
    return static_cast<int>(parameters[parameter::maxIterations]);
  }

  /// Reports the start step and, from a partition, the step to its means.
  Task<Done> begin(const Opening& opening);
  /// Instead of `begin`: a whole run of the method's `plain` one, whose steps are marked as a
  /// warm-up. A fuzzifier that it lowers stays lowered.
  Task<Result> warmUp(Opening opening);
  /// `step.costs` may be left empty if the run is not observed.
  void report(const Step& step);
  Result finish(Step last, Outcome outcome);

 private:
  Observer observer_;
  Notices notices_;
  bool isWarmUp_ = false;
};

}  // namespace clusterlab
