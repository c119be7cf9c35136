#pragma once

#include "core/cell_tree.hpp"
#include "core/distance.hpp"

namespace clusterlab {

/// Follows each point's nearest centre from model to model. A cell of the tree that only one centre
/// can win goes to it whole, so a pass measures only points near a border. This is the filtering
/// algorithm of Kanungo et al. 2002. The labels are those of `findNearest`, ties included.
class CellFilter {
 public:
  /// The tree must outlive the filter.
  explicit CellFilter(const CellTree& tree);

  /// Returns whether a point may be tied between two centres.
  Task<bool> follow(const Model& model);
  [[nodiscard]] const Labels& labels() const { return labels_; }

 private:
  struct Visit {
    int cell = 0;
    CenterSet candidates = 0;
  };

  Work visitSome(const Model& model);
  void labelLeaf(const CellTree::Cell& leaf, const Model& model, CenterSet candidates);

  const CellTree* tree_;
  Labels labels_;
  /// The same in the tree's order, where it is cheap to see which have changed.
  Labels sorted_;
  /// By cell: the label that all its points are known to have, or `noLabel`.
  Labels owners_;
  std::vector<Visit> pending_;
  bool tied_ = false;
};

}  // namespace clusterlab
