#pragma once

#include "core/evaluator.hpp"
#include "core/step.hpp"
#include "core/table/preparation.hpp"

namespace clusterlab::tables {

/// One step of a run on a prepared table's points. What describes it lists the clusters in the
/// order of the step's model, and leaves out points without a cluster.
struct Segmentation {
  PreparedPtr prepared;
  const Method* method = nullptr;
  Step step;

  [[nodiscard]] const Model& model() const { return *step.model; }
  [[nodiscard]] Evaluator evaluator() const {
    return {*prepared->points, *method, step.parameters};
  }
  /// Whether `Evaluator::lastShares` holds graded memberships after a call of `labels`. Its columns
  /// are the clusters of the assignment's basis.
  [[nodiscard]] bool isFuzzy() const {
    return method->fuzzy && step.assignment.basis && !step.assignment.partition;
  }
};

}  // namespace clusterlab::tables
