#pragma once

#include <optional>

#include "core/cell_filter.hpp"
#include "core/margins.hpp"
#include "core/partition.hpp"

namespace clusterlab {

/// What speeds up the assignment of one set of points. The first run that needs a part builds it.
struct PointIndex {
  CellTree tree;
  CoarsePoints coarse;
};

/// The assignment step of one K-Means run. It picks the quickest way to the nearest centres. All
/// ways give the same labels, and points move in row order, so the means have the same bits too.
class Assigner {
 public:
  /// Runs on the same points can share an index.
  explicit Assigner(PointIndex* shared = nullptr)
      : index_(shared == nullptr ? &ownIndex_ : shared) {}
  Assigner(const Assigner&) = delete;
  Assigner& operator=(const Assigner&) = delete;
  ~Assigner() = default;

  /// Gives each point to its nearest centre, and returns how many labels changed. A model has no
  /// cluster that the one before it lacks.
  Task<int> assign(Partition& partition, const Model& model);
  /// False if the last assignment did not depend on the order of the centres.
  [[nodiscard]] bool mayHaveTied() const { return tied_; }

 private:
  /// Each point's nearest centre, or null if this pass is to measure all points.
  Task<const Labels*> followCenters(const Points& points, const Model& model);
  int measureAll(Partition& partition, Rows rows, const Model& model);

  PointIndex ownIndex_;
  PointIndex* index_;
  std::optional<CellFilter> filter_;
  std::optional<Margins> margins_;
  int plainPasses_ = 0;
  bool tied_ = false;
};

}  // namespace clusterlab
