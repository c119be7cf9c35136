#pragma once

#include "app/lab/profile_study.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {

float profileChartHeight(const Description& description);

/// A row for each variable: the clusters' means, in standard deviations from the overall mean, and
/// the share of its variance that they explain.
Drawing drawProfileChart(Rect area, const Description& description, const Catalog& catalog);

}  // namespace clusterlab::app
