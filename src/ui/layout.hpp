#pragma once

#include "ui/context.hpp"

namespace clusterlab::ui {

/// Where the parts of the page go. A hidden part has no height.
struct Layout {
  Rect page;
  /// What `hide=` and the lesson's page leave.
  Parts parts;
  /// The panels are tabs, below the plot or, on a low screen, beside it.
  bool compact = false;
  std::vector<Tab> tabs;
  Rect header;
  Rect toolbar;
  /// The clusters to paint with. On a large plot they lie over its top.
  Rect swatches;
  Rect plot;
  /// The pinned run, the dendrogram, the picture or the rules for digits.
  Rect beside;
  Rect transport;
  Rect lab;
  /// The lesson and the settings. Empty if compact.
  Rect setup;
  /// The steps and the table, or all the tabs.
  Rect explanation;
};

Layout layOutPage(Vec size, const State& state, const app::Session& session);
void drawPage(Context& context, const Layout& layout);

}  // namespace clusterlab::ui
