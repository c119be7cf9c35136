#pragma once

// Pairs the clusters of two results, so that they can be shown in the same colours.

#include <array>

#include "core/job.hpp"
#include "core/limits.hpp"
#include "core/model.hpp"

namespace clusterlab {

/// For each id, the id of its partner in the reference. A cluster without a partner gets an id that
/// the reference does not use; an id that is not in use, `noLabel`.
using Relabelling = std::array<Label, limits::clusters>;

inline constexpr Relabelling sameLabels = [] {
  Relabelling labels{};
  for (int id = 0; id < limits::clusters; ++id) labels[id] = static_cast<Label>(id);
  return labels;
}();

/// With the least sum of squared distances between partners.
Relabelling matchByCenters(const Model& model, const Model& reference);

/// Whether the prototypes can be paired so that no partners' `prototypeGap` is more than `reach`.
bool prototypesMatch(const Points& points, const Model& first, const Model& second, double reach);

/// Entry (a, b) counts the points with label a in `labels` and b in `reference`. Points that lack
/// either are left out.
Task<Matrix> countOverlaps(LabelsPtr labels, LabelsPtr reference);

/// With the most points in partner clusters.
Relabelling matchByOverlap(const Matrix& overlaps);

/// Hubert and Arabie 1985: 1 for equal partitions, about 0 for unrelated ones.
double adjustedRandIndex(const Matrix& overlaps);

}  // namespace clusterlab
