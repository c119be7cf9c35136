#pragma once

#include <limits>
#include <string>
#include <vector>

#include "core/run.hpp"
#include "support/examples.hpp"

namespace clusterlab::testing {

using Texts = std::vector<std::string>;

/// A finished run, with the steps since its last start.
struct Trace {
  PointsPtr points;
  const Method* method = nullptr;
  std::vector<Step> steps;
  Result result;
  int pauses = 0;

  [[nodiscard]] double objective() const { return result.last.objective(); }
  [[nodiscard]] int iterations() const { return result.last.iteration; }
  [[nodiscard]] Doubles centers() const { return valuesOf(result.last.model->centers); }
  [[nodiscard]] Labels labels() const { return labelsOf(result.last); }
  [[nodiscard]] Labels labelsOf(const Step& step) const;
  /// n × k, in row order.
  [[nodiscard]] Doubles memberships() const;
  [[nodiscard]] Texts noticeCodes() const;
};

/// Throws if the run is refused.
Trace traceOf(const PointsPtr& points, const Options& options,
              std::int64_t budget = std::numeric_limits<std::int64_t>::max());

}  // namespace clusterlab::testing
