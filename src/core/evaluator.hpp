#pragma once

#include <span>

#include "core/method.hpp"
#include "core/moments.hpp"

namespace clusterlab {

/// A distance that is worked out as a logarithm counts as at most this, so that sums stay finite.
inline constexpr double largestDistance = 1e290;

/// Works out distances, memberships and labels for one block of points at a time. Steps store none
/// of these. What a call returns holds until the next call.
///
/// Each model is evaluated by `Method::ruleFor`, so one evaluator serves a run and its warm-up.
class Evaluator {
 public:
  Evaluator(const Points& points, const Method& method, Parameters parameters)
      : points_(&points), method_(&method), parameters_(std::move(parameters)) {}

  [[nodiscard]] const Points& points() const { return *points_; }

  const Block& distances(Rows rows, const Model& model);
  const Memberships& memberships(Rows rows, const Model& basis);
  /// Each point's cluster, or that of its largest membership (the lowest id on a tie).
  std::span<const Label> labels(Rows rows, const Assignment& assignment);

  /// The distances behind the last call of any of the three.
  [[nodiscard]] const Block& lastDistances() const { return distances_; }
  /// The memberships behind the last labels, if their assignment has no partition but a basis.
  [[nodiscard]] const Block& lastShares() const { return memberships_.shares; }

  /// Whether any distance so far was cut to `largestDistance`.
  [[nodiscard]] bool overflowed() const { return overflowed_; }

  /// Adds each cluster's part of the objective, from the last memberships and the last distances,
  /// which are those to `model`.
  void addObjective(int rowCount, const Model& model, std::span<double> costs) const;
  /// The u^m that `basis` gives. It and this evaluator must outlive the result.
  Weights weights(const Model& basis);

  /// The effort of one call.
  [[nodiscard]] Work work(Rows rows, const Model& model) const;

 private:
  void undoLogarithms(int rowCount);

  const Points* points_;
  const Method* method_;
  Parameters parameters_;
  Block distances_;
  Memberships memberships_;
  std::array<Label, blockRows> labels_{};
  bool overflowed_ = false;
};

/// Each cluster's cost, with the memberships that `basis` gives and the distances to `model`.
Task<std::vector<double>> weightedCosts(Evaluator evaluator, const Model& basis,
                                        const Model& model);

/// Adds one block's Σ weight · distance to each cluster's cost.
void addCosts(const Block& weights, const Block& distances, int rowCount, std::span<double> costs);

/// Each point's cluster at `step`, as its id.
Task<Labels> labelsAt(const Points& points, const Method& method, const Step& step);

}  // namespace clusterlab
