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
};

Drawing drawScatter(const Scatter& scatter);

/// The centres that the run on `stage` starts from, or null if there is no run.
ModelPtr startCenters(const Stage& stage);

}  // namespace clusterlab::app
