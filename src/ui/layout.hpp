#pragma once

#include "ui/context.hpp"

namespace clusterlab::ui {

/// Where the parts of the page go. A hidden part has no height.
struct Layout {
  Rect page;
  /// The panels are tabs, below the plot or, on a low screen, beside it.
  bool compact = false;
  Rect header;
  Rect toolbar;
  Rect plot;
  Rect transport;
  /// Empty if compact.
  Rect setup;
  /// The steps and the table, or all the tabs.
  Rect explanation;
  /// The pinned run or the dendrogram, and the lab's panel. Empty unless the open view has them.
  Rect beside;
  Rect lab;
};

Layout layOutPage(Vec size, const Presentation& presentation);
/// Takes the room for the lab's open view from the plot.
Layout withLab(Layout layout, const app::Session& session);
void drawPage(Context& context, const Layout& layout);

}  // namespace clusterlab::ui
