#pragma once

#include "core/method.hpp"
#include "core/parameters.hpp"
#include "core/starts.hpp"

namespace clusterlab {

/// Everything but the points that decides a run. A given start fits the points and k.
struct Options {
  const Method* method = methods().front();
  int k = 2;
  Start start = startRules().front();
  Seed seed = 1;
  Parameters parameters{};
  bool operator==(const Options&) const = default;
};

}  // namespace clusterlab
