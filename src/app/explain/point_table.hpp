#pragma once

#include <string>
#include <vector>

#include "app/snapshot.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {

enum class Quantity : std::uint8_t { distances, memberships };

struct PointRow {
  int row = 0;
  /// One for each cluster of the step's model. A dash where there is no value yet.
  std::vector<std::string> cells;
  /// The cell of the point's own cluster, or -1.
  int own = -1;
  /// The sum of the memberships, or a change such as "A→C", or a tie.
  std::string remark{};
};

/// Some rows of the table of squared distances or of memberships.
std::vector<PointRow> pointRows(const Snapshot& snapshot, Rows rows, Quantity quantity,
                                const Catalog& catalog);

/// The memberships that a point at `coordinates` would have, in the order of the step's model.
std::vector<double> probe(const Snapshot& snapshot, const Vector& coordinates);

}  // namespace clusterlab::app
