#pragma once

#include "app/document.hpp"
#include "app/plot/plane.hpp"
#include "app/plot/stage.hpp"
#include "app/view.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {

inline constexpr float centerRadius = 11;
/// Few points must not hide under a centre, and many must not bury it.
inline constexpr int mostPointsAboveCenters = 12;

/// What one plot shows.
struct Scatter {
  const Document& document;
  const Plane& plane;
  const Stage& stage;
  const View& view;
  const Catalog& catalog;
  /// The point under the pointer or in the table's current row.
  std::optional<int> highlighted{};
  std::optional<int> selected{};

  /// Without the run there are only the points.
  bool showsRun = true;
  /// If there is any, it takes the place of the regions.
  std::vector<Item> backdrop{};
  /// If set, they take the place of the run's, and `ringed` of them have a ring.
  StylesPtr styles{};
  int ringed = 0;
};

Drawing drawScatter(const Scatter& scatter);

/// The centres that the run on `stage` starts from, or null if there is no run.
ModelPtr startCenters(const Stage& stage);

}  // namespace clusterlab::app
