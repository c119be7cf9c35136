#pragma once

#include "app/plot/drawing.hpp"

namespace clusterlab::app {

/// A figure as it leaves the page: on white paper, perhaps under a title.
struct Sheet {
  /// Its area is that of the whole sheet.
  Drawing paper;
  Drawing figure;

  /// Pixels of a picture file for each of the sheet's: enough for a slide.
  [[nodiscard]] float pixelRatio() const;
};

/// Without a title the figure fills the sheet.
Sheet sheetOf(Drawing figure, const std::string& title = "", float titleWidth = 0);

}  // namespace clusterlab::app
