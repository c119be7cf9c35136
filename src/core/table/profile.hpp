#pragma once

// The clusters in the table's own units. A fuzzy result counts each row in its likeliest cluster.

#include "core/table/segmentation.hpp"

namespace clusterlab::tables {

struct VariableProfile {
  int column = 0;
  double overallMean = 0;
  double deviation = 0;
  /// By cluster. NaN for an empty one.
  Vector means;
  /// The sum of squares between the clusters, as a share of the total. NaN for a constant column.
  double explained = 0;
};

struct CategoryProfile {
  int column = 0;
  std::vector<std::string> levels;
  /// A row for each cluster and a column for each level. Rows with a missing value are not counted.
  Matrix counts;

  /// Of the cluster's counted rows. NaN if it has none.
  [[nodiscard]] double share(int cluster, int level) const {
    return counts(cluster, level) / counts.row(cluster).sum();
  }
};

struct Profile {
  Labels ids;
  std::vector<int> sizes;
  std::vector<VariableProfile> variables;
  /// Also those that were not clustered, as they help to describe the clusters.
  std::vector<CategoryProfile> categories;
};

Task<Profile> profileOf(Segmentation segmentation);

struct CrossTable {
  Labels ids;
  CategoryProfile grouping;
  double adjustedRand = 0;
};

/// The clusters against the groups of `column`.
Task<Expected<CrossTable>> crossTableOf(Segmentation segmentation, int column);

}  // namespace clusterlab::tables
