#pragma once

#include "app/plot/drawing.hpp"
#include "app/stepper.hpp"
#include "core/text/number_format.hpp"

namespace clusterlab::app {

inline constexpr Color pinnedColor = Color::hex(0x8A5A00);

/// The objective up to the step shown. The axes are those of the whole run, so they hold still.
struct ObjectiveChart {
  const Stepper& own;
  /// A second run, drawn dashed.
  const Stepper* pinned = nullptr;
  /// A level to draw across the chart, with its caption.
  std::optional<double> best{};
  std::string bestCaption{};

  [[nodiscard]] Drawing draw(Rect area, const NumberFormat& numbers) const;
};

}  // namespace clusterlab::app
