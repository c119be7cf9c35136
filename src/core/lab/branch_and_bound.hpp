#pragma once

#include "core/job.hpp"
#include "core/model.hpp"

namespace clusterlab {

/// Finds the least sum of squares of the last point of an order, then of the last two, and so on.
/// Each answer bounds the later searches: the points not yet placed cost at least their own
/// optimum.
class BranchAndBound {
 public:
  /// `guess` is a good partition of all the points, by row.
  BranchAndBound(const Points& points, std::vector<int> order, int k, const Labels& guess);

  /// Takes in one more point, and returns the least sum of squares of those taken in.
  Task<double> addPoint();
  /// The partition that has it, by row.
  [[nodiscard]] Labels labels() const;

 private:
  /// The state just before the point at one position of the order is placed.
  struct Level {
    double cost = 0;
    int clustersUsed = 0;
    /// One bit for each cluster that the point has yet to try.
    std::uint32_t untried = 0;
  };

  template <int FixedDimensions>
  [[nodiscard]] double increase(int position, int id) const;
  template <int FixedDimensions>
  void place(int position, int id);
  template <int FixedDimensions>
  void lift(int position);
  template <int FixedDimensions>
  void branch(int position);
  template <int FixedDimensions>
  bool explore(int steps);

  Task<double> costOf(const Labels& labels, bool placeFirstFreely);

  std::vector<int> order_;
  Matrix points_;  // by position in the order, like all below
  int k_;
  Labels guess_;
  Labels best_;
  Labels current_;
  /// The optimum of the points from each position on.
  std::vector<double> least_;
  int first_;
  int position_ = 0;

  std::vector<Level> levels_;
  Matrix increases_;
  Matrix offsetsBefore_;  // restored as they were, so that rounding does not pile up

  // A mean is its cluster's first point plus an offset, so that a far origin costs no digits.
  Matrix anchors_;
  Matrix offsets_;
  std::vector<int> sizes_;
  /// n / (n + 1) for each size n.
  std::vector<double> shares_;
};

}  // namespace clusterlab
