#pragma once

#include <optional>
#include <variant>

#include "core/run.hpp"

namespace clusterlab {

/// The centre of cluster `id` is put on the point `row`.
struct Relocation {
  Label id = noLabel;
  int row = 0;
};

/// A way out of a local minimum of the sum of squares.
struct BetterMove {
  std::variant<Transfer, Relocation> change;
  double before = 0;
  /// Right after a transfer; at the end of the run that follows a relocation.
  double after = 0;
  /// With the change made. `k` fits it, and is lower than before only if a cluster was dropped.
  Start start;
  int k = 0;
};

/// The single transfer that gains most, or else a relocation from which the run ends lower, or
/// nothing. `end` is the last step of a converged crisp run with `options`.
Task<std::optional<BetterMove>> findBetterMove(PointsPtr points, Options options, Step end);

}  // namespace clusterlab
