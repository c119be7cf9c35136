#pragma once

#include "core/table/segmentation.hpp"

namespace clusterlab::tables {

struct TypicalRow {
  /// `Prepared::rows` gives its row of the table.
  int point = 0;
  /// To the cluster's prototype, as the method measures it: squared.
  double distance = 0;
};

/// For each cluster, up to `count` of its members, the nearest to its prototype first.
Task<std::vector<std::vector<TypicalRow>>> typicalRows(Segmentation segmentation, int count);

struct BorderlineRow {
  int point = 0;
  Label first = noLabel;
  Label second = noLabel;
  double firstShare = 0;
  double secondShare = 0;

  [[nodiscard]] double lead() const { return firstShare - secondShare; }
};

/// The `count` points whose two largest memberships differ least. None for a crisp result.
Task<std::vector<BorderlineRow>> borderlineRows(Segmentation segmentation, int count);

}  // namespace clusterlab::tables
