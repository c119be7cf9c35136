#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/job.hpp"
#include "core/model.hpp"

namespace clusterlab {

/// A label for each point, with running sums from which the clusters' means follow in O(k·d).
class Partition {
 public:
  /// No point has a cluster yet.
  Partition(const Points& points, int k);

  [[nodiscard]] const Points& points() const { return *points_; }
  [[nodiscard]] const Labels& labels() const { return labels_; }
  [[nodiscard]] int sizeOf(Label id) const { return sizes_[id]; }

  void move(int row, Label to);
  /// Gives `rows` these labels, and returns how many changed. They may be more than a block.
  int relabel(Rows rows, const Label* labels);

  /// Moves each centre to its cluster's mean. That of an empty cluster stays.
  Task<Model> means(Model model);
  /// The same in place.
  Task<Done> center(Model& model);
  /// Each cluster's sum of squares about its centre. A point without a label counts for the
  /// nearest.
  [[nodiscard]] Task<std::vector<double>> costs(const Model& model) const;

 private:
  static constexpr int pairsAtOnce = 512;

  /// The sums of two neighbouring columns, which are added to at once. Each keeps its rounding
  /// error, so that taking a point out again leaves no trace.
  struct SumPair {
    std::array<double, 2> rounded{};
    std::array<double, 2> error{};
    std::array<double, 2> largestRemoved{};
  };

  /// `labels` and the offsets `moved` count from row `first`. The moved points have at most
  /// `pairsAtOnce` pairs of values.
  void moveAll(std::span<const int> moved, int first, const Label* labels);
  [[nodiscard]] bool lostPrecision() const;

  const Points* points_;
  Labels labels_;
  std::vector<int> sizes_;
  int pairs_;
  std::vector<SumPair> sums_;  // k × pairs_; an odd last column fills both places
};

/// `labels` has ids below k, or `noLabel`.
Task<Partition> partitionOf(const Points& points, const Labels& labels, int k);

}  // namespace clusterlab
