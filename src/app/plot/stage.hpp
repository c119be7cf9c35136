#pragma once

#include "app/plot/field.hpp"
#include "app/stepper.hpp"
#include "core/lab/matching.hpp"
#include "core/prototypes.hpp"

namespace clusterlab::app {

/// One run on one plot: its stepper, its membership field, and the glide between two steps.
class Stage {
 public:
  void show(const PointsPtr& points, const Options& options, int place) {
    stepper_.show(points, options, place);
  }
  /// Returns whether it has changed.
  bool setViewport(const Viewport& viewport) {
    return std::exchange(viewport_, viewport) != viewport;
  }
  /// Shows each cluster in the colour, shape and letter of another id.
  void setColors(Relabelling colors);
  /// Does one slice of work. False if there was none left.
  bool advance(bool withField);
  void tick(double now, double glideMilliseconds);

  [[nodiscard]] const Stepper& stepper() const { return stepper_; }
  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] const Relabelling& colors() const { return colors_; }
  [[nodiscard]] const std::optional<MembershipField>& field() const { return field_; }

  [[nodiscard]] bool animating() const { return earlier_ != nullptr; }
  /// From 0 to 1, eased.
  [[nodiscard]] float progress() const;
  /// The snapshot that is fading out, or null.
  [[nodiscard]] const SnapshotPtr& earlier() const { return earlier_; }
  /// The prototypes of the snapshot, on their way there. There must be a snapshot.
  [[nodiscard]] std::vector<PrototypeMark> marks() const { return marksAt(*stepper_.snapshot()); }

 private:
  bool advanceStepper();
  bool advanceField(bool wanted);
  [[nodiscard]] std::vector<PrototypeMark> marksAt(const Snapshot& snapshot) const;

  Stepper stepper_;
  Viewport viewport_;
  Relabelling colors_ = sameLabels;

  FieldRequest fieldRequest_;
  std::size_t fieldLevel_ = 0;
  Computation<MembershipField> fieldComputation_;
  std::optional<MembershipField> field_;

  SnapshotPtr earlier_;
  std::vector<PrototypeMark> glideStart_;
  /// Unset until the first frame of the glide.
  std::optional<double> glideBegan_;
  double elapsed_ = 0;
  double glideDuration_ = 0;
};

}  // namespace clusterlab::app
