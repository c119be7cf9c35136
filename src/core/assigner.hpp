#pragma once

#include <optional>

#include "core/cell_filter.hpp"
#include "core/margins.hpp"
#include "core/partition.hpp"

namespace clusterlab {

/// The assignment step of one K-Means run. It picks the quickest way to the nearest centres. All
/// ways give the same labels, and points move in row order, so the means have the same bits too.
class Assigner {
 public:
  /// Runs on the same points can share a tree. The first that needs it builds it.
  explicit Assigner(CellTree* shared = nullptr) : tree_(shared == nullptr ? &ownTree_ : shared) {}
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

  CellTree ownTree_;
  CellTree* tree_;
  std::optional<CellFilter> filter_;
  std::optional<Margins> margins_;
  int plainPasses_ = 0;
  bool tied_ = false;
};

}  // namespace clusterlab
