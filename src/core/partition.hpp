#pragma once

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
  /// Gives `rows` these labels, and returns how many changed.
  int relabel(Rows rows, const Label* labels);

  /// Moves each centre to its cluster's mean. That of an empty cluster stays.
  Task<Model> means(Model model);
  /// Each cluster's sum of squares about its centre. A point without a label counts for the
  /// nearest.
  [[nodiscard]] Task<std::vector<double>> costs(const Model& model) const;

 private:
  /// A sum that keeps its rounding error, so that taking a point out again leaves no trace.
  struct Sum {
    double rounded = 0;
    double error = 0;
    void add(double value);
    [[nodiscard]] double dividedBy(int count) const;
  };

  void enter(int row, Label id);
  [[nodiscard]] bool lostPrecision() const;

  const Points* points_;
  Labels labels_;
  std::vector<int> sizes_;
  std::vector<Sum> sums_;  // k × d
  std::vector<double> largestRemoved_;
};

/// `labels` has ids below k, or `noLabel`.
Task<Partition> partitionOf(const Points& points, const Labels& labels, int k);

}  // namespace clusterlab
