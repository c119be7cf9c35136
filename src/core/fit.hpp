#pragma once

// What the fuzzy methods fit their prototypes to, and the fits that several of them share.

#include <cmath>
#include <set>

#include "core/method.hpp"
#include "core/moments.hpp"
#include "core/partition.hpp"

namespace clusterlab {

/// Notices for the next step. A repair that recurs in every iteration is told once.
class Remarks {
 public:
  /// The text is notice.CODE.
  void add(std::string_view code, Label cluster, std::vector<Argument> arguments = {});
  Notices take() { return std::exchange(waiting_, {}); }

 private:
  std::set<std::pair<std::string_view, Label>> told_;
  Notices waiting_;
};

struct Fit {
  const Weights& weights;
  /// Of those weights, to the order of `momentOrderFor`.
  const Moments& moments;
  const Parameters& parameters;
  Remarks& remarks;
};

/// u^m.
inline double weightOf(double share, double m) {
  return m == 2 ? share * share : std::pow(share, m);
}

Moments::Order momentOrderFor(PrototypeShape shape);

/// 1 in a point's own cluster. Both arguments must outlive the result.
Weights weightsOf(const Partition& partition, const Model& model);

Task<Model> moveToMeans(Fit& fit, Model model);
Task<Model> fitCovariances(Fit& fit, Model model);

/// A refit that moves the centres to the means and then fits the shapes.
template <auto FitShapes>
Task<Model> meansAnd(Fit& fit, Model model) {
  model.centers = fit.moments.means();
  return FitShapes(fit, std::move(model));
}

/// Each cluster's weighted mean of the distances to its centre, or of their squares. It is 0 for a
/// cluster without weight.
Task<std::vector<double>> meanDistances(const Fit& fit, const Model& model, bool squared);

}  // namespace clusterlab
