#pragma once

#include <vector>

#include "core/job.hpp"
#include "core/points.hpp"

namespace clusterlab {

/// The clusters of Ward's method in a k-d tree over their means. A cluster goes by the number of
/// one of its rows. The answers are those of a plain scan, ties included.
class WardIndex {
 public:
  static constexpr int none = -1;

  /// Each point is a cluster. The index begins stale.
  explicit WardIndex(const Points& points);

  /// Whether so many clusters are gone that `rebuild` is due.
  [[nodiscard]] bool stale() const { return nodes_.empty() || 3 * alive_ < 2 * aliveAtBuild_; }
  Task<Done> rebuild();

  [[nodiscard]] int firstCluster() const { return nodes_[root].firstCluster; }
  /// What merging the two would add to the sum of squares.
  [[nodiscard]] double increase(int first, int second) const;
  /// The cheapest partner. A tie goes to `preferred`, which may be `none`, then to the lowest.
  Task<int> nearest(int cluster, int preferred);
  Work merge(int removed, int kept);

 private:
  /// Node i has the children 2i and 2i + 1. The nodes from `leafCount_` on are the leaves.
  static constexpr int root = 1;
  static constexpr int vacant = std::numeric_limits<int>::max();

  struct Node {
    double smallestSize = std::numeric_limits<double>::infinity();
    int firstCluster = vacant;
  };
  /// Ordered by the increase, then by the cluster.
  struct Offer {
    double increase = std::numeric_limits<double>::infinity();
    int cluster = vacant;
    bool operator<(const Offer& other) const {
      return increase < other.increase || (increase == other.increase && cluster < other.cluster);
    }
  };
  struct Visit {
    int node = root;
    /// No cluster in the node offers less.
    Offer bound{0, none};
  };

  Task<Done> arrange(std::vector<int>& clusters, int leafCount) const;
  [[nodiscard]] double coordinate(int cluster, int column) const;
  [[nodiscard]] Visit visitOf(int node, double size) const;
  void scan(int leaf, int cluster, Offer& best) const;
  void refit(int node);

  const Points* points_;
  /// Taken off every mean, so that a large offset costs no digits.
  Vector origin_;
  int leafSlots_;
  int leafCount_ = 0;
  int alive_;
  int aliveAtBuild_ = 0;

  std::vector<int> slots_;  // by cluster
  // By slot. A vacant one lies at infinity.
  std::vector<int> clusters_;
  std::vector<double> sizes_;
  Eigen::MatrixXd means_;

  std::vector<Node> nodes_;
  Matrix lows_;
  Matrix highs_;

  Vector query_;
  std::vector<Visit> pending_;
};

}  // namespace clusterlab
