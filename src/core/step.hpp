#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/model.hpp"
#include "core/move_log.hpp"
#include "core/parameters.hpp"
#include "core/text/message.hpp"

namespace clusterlab {

struct Method;

/// One point put into another cluster by something other than the membership rule.
struct Move {
  int row = 0;
  Label to = noLabel;
  bool operator==(const Move&) const = default;
};
using Moves = std::vector<Move>;

/// What the points' memberships follow from: a given `partition`, or else the membership rule
/// applied to the prototypes `basis`; then `moves`, in order; then the first `logged` moves of
/// `log`. With neither partition nor basis, no point has a cluster yet.
struct Assignment {
  LabelsPtr partition{};
  ModelPtr basis{};
  Moves moves{};
  std::shared_ptr<const MoveLog> log{};
  int logged = 0;
  bool operator==(const Assignment&) const = default;
};

/// One point's change of cluster, with the sizes and squared distances from just before it.
struct Transfer {
  int row = 0;
  Label from = noLabel;
  Label to = noLabel;
  int fromSize = 0;
  int toSize = 0;
  double fromDistance = 0;
  double toDistance = 0;

  static double lossAt(int size, double distance) { return size / (size + 1.0) * distance; }
  /// By how much the sum of squares of `from` falls, and that of `to` rises.
  [[nodiscard]] double gain() const { return fromSize / (fromSize - 1.0) * fromDistance; }
  [[nodiscard]] double loss() const { return lossAt(toSize, toDistance); }
  [[nodiscard]] double saving() const { return gain() - loss(); }
};

/// What a pair of half-steps of a point-by-point method covers.
struct Transfers {
  /// 0 in the last, quiet sweep.
  int count = 0;
  /// Set if the pair is one transfer, and not a whole sweep.
  std::optional<Transfer> single{};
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
  /// Only where points were tried one by one.
  std::optional<Transfers> transfers{};
  /// In a warm-up, the method that runs it and whose objective `costs` holds. The update which
  /// follows the warm-up has the first whole prototypes, and iterations count anew from there.
  const Method* warmUp = nullptr;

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
