#pragma once

#include <optional>
#include <vector>

#include "core/model.hpp"

namespace clusterlab {

/// Where earlier K-Means runs went from the centres that they passed. A run that comes to the same
/// centres, in any order, ends as they did and need not go on. All runs have the same points and
/// parameters.
class Trails {
 public:
  /// Notes the running run's centres after an update. True if it has joined an earlier run that
  /// converged from here, with iterations to spare.
  bool joinsAt(const Model& means, int iteration, int iterationLimit);
  /// A tie is decided by the order of the centres, so the run's way up to it holds for no other.
  void breakAtTie() { current_.clear(); }

  /// The ending of the run that the running one has joined.
  [[nodiscard]] std::optional<int> joined() const;
  /// Ends the running run. `ending` is any number that names where it converged, if it did.
  void finish(std::optional<int> ending, int iteration);

 private:
  struct Waypoint {
    std::uint64_t centers = 0;  // a hash
    int ending = 0;
    int iterationsLeft = 0;
  };
  struct Passage {
    std::uint64_t centers = 0;
    int iteration = 0;
  };

  /// By hash. A later waypoint takes an earlier one's place, which keeps the size fixed.
  std::vector<Waypoint> waypoints_;
  std::vector<Passage> current_;
  std::optional<Waypoint> joined_;
};

}  // namespace clusterlab
