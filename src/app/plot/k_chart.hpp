#pragma once

#include <optional>
#include <vector>

#include "app/plot/drawing.hpp"
#include "core/text/number_format.hpp"

namespace clusterlab::app {

/// A measure for each number of clusters from `firstK` on.
struct KChart {
  int firstK = 1;
  /// Missing where the measure is undefined, or not yet known.
  std::vector<std::optional<double>> values{};
  /// The k that the measure speaks for, and the one on screen.
  int preferred = 0;
  int current = 0;

  /// The strip of `area` that belongs to one k.
  [[nodiscard]] Rect columnOf(Rect area, int k) const;
  [[nodiscard]] Drawing draw(Rect area, const NumberFormat& numbers) const;
};

}  // namespace clusterlab::app
