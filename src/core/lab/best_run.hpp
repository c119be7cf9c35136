#pragma once

#include "core/run.hpp"

namespace clusterlab {

/// A result, and the options with which `cluster` ends at it again.
struct BestRun {
  Options options;
  Result result;
};

/// The best of `starts` runs, whose seeds follow from `options.seed`, or the one run of a start
/// without chance. Runs that keep their clusters and their fuzzifier come first, then the lowest
/// objective. A method with a warm-up goes on from the best warm-up, since its own objective has a
/// different scale in each run.
Task<Expected<BestRun>> bestOfStarts(PointsPtr points, Options options, int starts);

}  // namespace clusterlab
