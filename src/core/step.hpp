#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/model.hpp"
#include "core/parameters.hpp"
#include "core/text/message.hpp"

namespace clusterlab {

/// One point put into another cluster by something other than the membership rule.
struct Move {
  int row = 0;
  Label to = noLabel;
  bool operator==(const Move&) const = default;
};
using Moves = std::vector<Move>;

/// What the points' memberships follow from: a given `partition`, or else the membership rule
/// applied to the prototypes `basis`; then `moves`, in order. With neither, no point has a cluster
/// yet.
struct Assignment {
  LabelsPtr partition{};
  ModelPtr basis{};
  Moves moves{};
  bool operator==(const Assignment&) const = default;
};

enum class Phase : std::uint8_t { start, assign, update };

constexpr std::string_view nameOf(Phase phase) {
  return std::array<std::string_view, 3>{"start", "assign", "update"}[std::to_underlying(phase)];
}

/// The state after one half-step. Its size does not depend on the number of points.
struct Step {
  Phase phase = Phase::start;
  /// Counts from the first assignment; 0 before it.
  int iteration = 0;
  ModelPtr model;
  Assignment assignment;
  /// Each cluster's part of the objective, in the model's order. At a start, the objective is that
  /// of the step which follows.
  std::vector<double> costs{};
  Notices notices{};
  /// As used, which may differ from those asked for.
  Parameters parameters{};

  [[nodiscard]] double objective() const {
    double sum = 0;
    for (const double cost : costs) sum += cost;
    return sum;
  }
};

enum class Outcome : std::uint8_t { converged, iterationLimit };

constexpr std::string_view nameOf(Outcome outcome) {
  return outcome == Outcome::converged ? "converged" : "iteration-limit";
}

struct Result {
  Step last;
  Outcome outcome = Outcome::converged;
  /// Those of all steps.
  Notices notices;
};

}  // namespace clusterlab
