#pragma once

#include <limits>

#include "app/snapshot.hpp"
#include "app/timeline.hpp"

namespace clusterlab::app {

/// The place on a timeline that stays at the end, however long the run becomes.
inline constexpr int lastStep = std::numeric_limits<int>::max();

/// Keeps a run and the snapshot of one of its steps up to date. Until a new snapshot is ready, the
/// old one stays, so that the screen is never blank.
class Stepper {
 public:
  /// Cheap if nothing has changed. A `place` past the end shows the last step.
  void show(const PointsPtr& points, const Options& options, int place);
  /// Does one slice of work. False if there was none left.
  bool advance();

  [[nodiscard]] const Timeline& timeline() const { return *timeline_; }
  /// Null if there is no run.
  [[nodiscard]] const SnapshotPtr& snapshot() const { return snapshot_; }
  /// The steps that the snapshot belongs to. They can be older than `timeline`.
  [[nodiscard]] const Timeline& shownTimeline() const { return *shown_.timeline; }

  /// Whether the snapshot is that of the place asked for.
  [[nodiscard]] bool settled() const;
  /// Whether the snapshot is that of its run's last step.
  [[nodiscard]] bool done() const;
  /// The place asked for, within the steps known so far.
  [[nodiscard]] int position() const { return std::max(0, std::min(place_, timeline_->last())); }

 private:
  struct Target {
    std::shared_ptr<Timeline> timeline;
    int attempt = 0;
    int index = 0;
    bool operator==(const Target&) const = default;
  };

  [[nodiscard]] std::optional<Target> wanted() const;
  bool advanceJobs();

  std::shared_ptr<Timeline> timeline_;
  int place_ = 0;
  SnapshotPtr snapshot_;
  Target shown_;
  Target computing_;
  Computation<SnapshotPtr> computation_;
};

}  // namespace clusterlab::app
