#pragma once

// A cluster as a rule: if every variable lies in its fuzzy set, the point is of this cluster.

#include "core/method.hpp"

namespace clusterlab::rules {

/// A Gaussian bell on one variable.
struct FuzzySet {
  double center = 0;
  double width = 1;

  [[nodiscard]] double logDegree(double value) const {
    const double widths = (value - center) / width;
    return -widths * widths / 2;
  }
  [[nodiscard]] double degree(double value) const { return std::exp(logDegree(value)); }
};

struct Rule {
  /// One a variable.
  std::vector<FuzzySet> sets;
  /// The cluster's id, or the class that it stands for.
  Label conclusion = noLabel;

  /// The geometric mean of the degrees. It ranks rules as the product does, but stays readable with
  /// many variables.
  [[nodiscard]] double strength(std::span<const double> values) const;
};

using Rules = std::vector<Rule>;

/// Projects each cluster's memberships at `step` onto every variable, and fits a bell with their
/// mean and standard deviation, weighted with u^m. A cluster without any weight gives no rule.
Task<Rules> projectClusters(const Points& points, const Method& method, const Step& step,
                            std::vector<double> leastWidths);

}  // namespace clusterlab::rules
