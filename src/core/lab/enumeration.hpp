#pragma once

#include "core/lab/minima.hpp"

namespace clusterlab {

namespace limits {
inline constexpr int listedPartitions = 5000;
}

/// The ways to split n points into k unnamed clusters, none empty: Stirling's number of the second
/// kind. Exact up to 2^53, and infinite past the largest double.
double partitionCount(int n, int k);

/// Every start partition, with where it ends.
struct Enumeration {
  struct Entry {
    LabelsPtr start;
    int minimum = noMinimum;
  };

  int planned = 0;
  /// In dictionary order. Clusters are numbered by their first rows.
  std::vector<Entry> entries;
  Minima minima;
};

/// `options.start` is not used.
Task<Expected<Done>> enumerateStarts(PointsPtr points, Options options, Enumeration& enumeration);

}  // namespace clusterlab
