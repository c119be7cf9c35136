#pragma once

#include "core/lab/best_run.hpp"
#include "core/lab/fuzzy_validity.hpp"

namespace clusterlab {

/// The best run at `options.k`, and its measures.
struct ValidityEntry : BestRun {
  FuzzyValidity validity;
};
using ValidityCurve = std::vector<ValidityEntry>;

/// Gives `curve` an entry for each k from 2 to `most`, or to the number of distinct points. A given
/// start fits only one k, so the method's standard start replaces it.
Task<Expected<Done>> traceValidity(PointsPtr points, Options options, int most, int starts,
                                   ValidityCurve& curve);

/// The k at which `measure` is best, the lowest on a tie. A run that lost a cluster does not count.
std::optional<int> preferredClusterCount(const ValidityCurve& curve, const FuzzyMeasure& measure);

}  // namespace clusterlab
