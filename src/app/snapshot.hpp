#pragma once

#include <optional>

#include "app/plot/drawing.hpp"
#include "core/method.hpp"

namespace clusterlab::app {

/// False for what works like K-Means, as fuzzy c-means does at m = 1.
bool isSoft(const Method& method, const Step& step);
/// A start from a partition has no centres to show yet.
bool showsCenters(const Step& step);

struct Tie {
  int row = 0;
  Label winner = 0;
  Label loser = 0;
};

/// One half-step worked out for every point. Only the step on screen has one.
struct Snapshot {
  PointsPtr points;
  const Method* method = nullptr;
  int index = 0;
  Step step;
  std::optional<Step> previous;

  Labels labels{};
  /// Before this step.
  Labels earlierLabels{};
  /// By id.
  std::array<int, limits::clusters> sizes{};
  /// Points that changed cluster, and points that had none before.
  int moved = 0;
  int joined = 0;
  int firstMoved = 0;
  int ties = 0;
  Tie firstTie{};
  double meanLargestShare = 0;
  /// Points that belong nowhere.
  int noise = 0;

  /// `slices` for each point: one for a plain mark, one a cluster for a pie, and one more for what
  /// a possibilistic pie leaves to no cluster.
  StylesPtr styles{};
  int slices = 1;

  [[nodiscard]] bool hasMoved(int row) const {
    return earlierLabels[row] != noLabel && earlierLabels[row] != labels[row];
  }
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// Fills in everything after `previous`.
Task<SnapshotPtr> completeSnapshot(Snapshot snapshot);

}  // namespace clusterlab::app
