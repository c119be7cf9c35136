#pragma once

// Measures of a fuzzy partition, for choosing k.

#include <optional>

#include "core/method.hpp"
#include "core/moments.hpp"

namespace clusterlab {

/// A measure is missing where it is undefined or does not apply to the method.
struct FuzzyValidity {
  std::optional<double> partitionCoefficient{};
  std::optional<double> partitionEntropy{};
  std::optional<double> xieBeni{};
  std::optional<double> fukuyamaSugeno{};
  std::optional<double> hypervolume{};
  std::optional<double> partitionDensity{};
  std::optional<double> averagePartitionDensity{};
};

/// One row of the table of measures. Its name is the text measure.ID.
struct FuzzyMeasure {
  std::string_view id;
  std::optional<double> FuzzyValidity::* value = nullptr;
  bool largerIsBetter = false;
  /// Such a measure judges how points gather about centres. The others judge memberships alone, and
  /// need them to add to 1.
  bool usesCenters = false;

  [[nodiscard]] bool appliesTo(const Method& method) const {
    return method.fuzzy && (usesCenters ? method.isCompact() : !method.possibilistic);
  }
};

std::span<const FuzzyMeasure> fuzzyMeasures();

/// `shares` gives the plain memberships u. Of `model`, only the centres count.
Task<FuzzyValidity> measureMemberships(const Weights& shares, const Model& model, double m,
                                       const Method& method);

/// For the prototypes of a step of `method`, and the memberships that they give.
Task<FuzzyValidity> measureFuzzyValidity(PointsPtr points, const Method* method, Step step);

}  // namespace clusterlab
