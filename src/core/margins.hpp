#pragma once

#include "core/coarse_points.hpp"
#include "core/limits.hpp"

namespace clusterlab {

/// Follows each point's nearest centre from model to model, for points that have not two columns. A
/// point is measured again only when the centres have moved far enough to use up the margin by
/// which its own one won, and then exactly only if the coarse points leave a doubt. These are the
/// bounds of Hamerly 2010, kept as one number a point. The labels are those of `findNearest`, ties
/// included.
class Margins {
 public:
  /// Both must outlive this.
  Margins(const Points& points, const CoarsePoints& coarse) : points_(&points), coarse_(&coarse) {}

  /// Returns whether a point may be tied between two centres. A model has no cluster that the one
  /// before it lacks.
  Task<bool> follow(const Model& model);
  [[nodiscard]] const Labels& labels() const { return labels_; }

 private:
  void addWear(const Model& model);
  /// Lists the rows whose label is no longer certain, and returns their number.
  int findDue(Rows rows, int* due);
  Work refresh(std::span<const int> rows, const Model& model, const CoarseCenters& centers);

  const Points* points_;
  const CoarsePoints* coarse_;
  Model previous_{Matrix()};
  /// By id: the most that the centres' moves so far can have taken from a member's margin.
  std::array<double, limits::clusters> wear_{};
  Labels labels_;
  /// By row: the wear of its cluster at which the label is no longer certain.
  std::vector<double> expiries_;
  bool tied_ = false;
};

}  // namespace clusterlab
