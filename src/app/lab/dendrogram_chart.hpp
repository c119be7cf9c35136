#pragma once

#include "app/lab/ward_study.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {

/// Ward's tree on its side, with heights as in R and SciPy. Subtrees for which there is no room are
/// folded into wedges. Merges past the cut are pale.
class DendrogramChart {
 public:
  DendrogramChart(Rect area, const WardCut& cut);

  [[nodiscard]] Drawing draw(const Catalog& catalog, std::span<const std::string> names) const;

  /// The part of the area that the heights span.
  [[nodiscard]] const Rect& tree() const { return inner_; }
  /// From 0 to 1 across `tree`.
  [[nodiscard]] double cutShare() const;
  /// The merges below a cut at this share.
  [[nodiscard]] int mergesBelow(double share) const;

 private:
  struct Pen;
  [[nodiscard]] double shareOf(int merge) const;
  Vec drawNode(Pen& pen, int node, std::optional<int> id) const;

  Rect area_;
  Rect inner_;
  const WardCut* cut_;
  const WardTree* tree_;
  int leaves_;
};

}  // namespace clusterlab::app
