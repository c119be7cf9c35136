#pragma once

#include "core/lab/minima.hpp"

namespace clusterlab {

namespace limits {
inline constexpr int starts = 100'000;
}

/// Where many starts of one rule end.
struct Census {
  static constexpr int mostExamples = 6;

  /// 1 if the start does not depend on the seed.
  int planned = 0;
  int finished = 0;
  Minima minima;
  int unconverged = 0;
  /// The first runs that did not converge.
  std::vector<Ending> examples;
};

/// The runs' seeds follow from `options.seed`. A longer census begins with a shorter one's runs.
Task<Expected<Done>> takeCensus(PointsPtr points, Options options, int starts, Census& census);

}  // namespace clusterlab
