#include "ui/layout.hpp"

#include "ui/lab/lab_panels.hpp"
#include "ui/panels/panels.hpp"
#include "ui/tab_strip.hpp"

namespace clusterlab::ui {
namespace {

constexpr float compactBelow = 900;

void drawSetup(Context& context, Column& column) {
  const auto add = [&](Part part, void (*panel)(Context&, Column&), float after) {
    if (!context.shows(part)) return;
    panel(context, column);
    column.y += after;
  };
  add(Part::points, pointsPanel, 10);
  add(Part::method, methodPanel, 10);
  add(Part::start, startPanel, 6);
  if (!context.compact) add(Part::explore, explorePanel, 6);
  add(Part::options, optionsPanel, 0);
}

/// Those that `hide=` has left something in.
std::vector<Tab> shownTabs(const Parts& parts) {
  std::vector<Tab> tabs;
  if (parts.shows(Part::explanation)) tabs.push_back(Tab::steps);
  if (parts.showsSetup()) tabs.push_back(Tab::setup);
  if (parts.shows(Part::table)) tabs.push_back(Tab::table);
  if (parts.shows(Part::explore)) tabs.push_back(Tab::explore);
  return tabs;
}

/// Ward's merges take the place of the run's steps. Returns whether the run is shown.
bool drawSteps(Context& context, Column& column) {
  if (context.session.view().lab == app::LabView::ward) {
    labPanel(context, column);
    return false;
  }
  stepsPanel(context, column);
  objectivePanel(context, column);
  return true;
}

void drawLab(Context& context, const Layout& layout) {
  const app::LabView view = context.session.view().lab;
  if (view == app::LabView::compare) pinnedPlot(context, layout.beside, layout.plot);
  if (view == app::LabView::ward) dendrogramPanel(context, layout.beside);
  if (layout.beside.width > 0)
    context.frame.painter.draw(app::Panel{layout.beside.inset(-1, -1), {}, color::rule});
}

void drawLabStrip(Context& context, Rect area) {
  if (area.height <= 0) return;
  const auto panel =
      context.frame.openScroller({"lab", "region", context.text("tab.explore"), area});
  Column column{area.x + 14, area.y + 9, area.width - 28};
  labPanel(context, column);
}

void drawTabs(Context& context, Rect area) {
  Frame& frame = context.frame;
  State& state = context.state;
  constexpr std::array keys{"tab.steps", "tab.setup", "tab.table", "tab.explore"};
  const std::vector<Tab> shown = shownTabs(state.presentation.parts);
  if (!std::ranges::contains(shown, state.tab)) state.tab = shown.front();
  if (shown.size() > 1) {
    std::vector<const char*> labels(shown.size());
    std::ranges::transform(shown, labels.begin(),
                           [&](Tab own) { return keys[std::to_underlying(own)]; });
    const auto current = static_cast<int>(std::ranges::find(shown, state.tab) - shown.begin());
    state.tab =
        shown[tabStrip(context, area.cutTop(38), "tab.list", labels, current).value_or(current)];
  }
  const std::string key = keys[std::to_underlying(state.tab)];
  const auto panel = frame.openScroller({key + ".panel",
                                         shown.size() > 1 ? "tabpanel" : "region",
                                         context.text(key),
                                         area,
                                         "",
                                         {{"tabindex", "0"}}});
  Column column = Column::inside(area, 12);
  if (state.tab == Tab::steps) {
    drawSteps(context, column);
    return;
  }
  if (state.tab == Tab::setup) {
    drawSetup(context, column);
  } else if (state.tab == Tab::explore) {
    context.session.view().lab == app::LabView::none ? explorePanel(context, column)
                                                     : labPanel(context, column);
  } else {
    formulaPanel(context, column);
    tablePanel(context, column, area.bottom() - 12);
  }
  if (context.shows(Part::explanation)) spokenSentence(context, area.corner());
}

void drawWideExplanation(Context& context, Rect area) {
  const auto panel = context.frame.openScroller(
      {"explanation", "region", context.text("region.explanation"), area});
  Column column = Column::inside(area);
  if (context.shows(Part::explanation) && !drawSteps(context, column)) return;
  if (context.shows(Part::table)) tablePanel(context, column, area.bottom() - 8);
}

void drawRules(Painter& painter, const Layout& layout) {
  for (const Rect& area : {layout.header, layout.toolbar, layout.plot, layout.transport}) {
    if (area.height == 0 || area.bottom() >= layout.page.bottom()) continue;
    painter.draw(app::Panel{{area.x, area.bottom() - 1, area.width, 1}, color::rule});
  }
  for (const float x : {layout.transport.x, layout.transport.right()}) {
    if (x <= 0 || x >= layout.page.right()) continue;
    painter.draw(app::Panel{{x - 1, layout.toolbar.y, 1, layout.page.height}, color::rule});
  }
}

}  // namespace

Layout layOutPage(Vec size, const Presentation& presentation) {
  const Parts& parts = presentation.parts;
  Layout layout{.page = {0, 0, size.x, size.y},
                .compact = size.x < compactBelow || presentation.projector};
  const bool hasTabs = layout.compact && !shownTabs(parts).empty();
  const bool tabsBeside = hasTabs && size.x > 1.2F * size.y;
  // On a low screen the header shares its row with the tools, which leaves the plot more height.
  const bool headerOverTabs = tabsBeside && size.y < 500;
  Rect rest = layout.page;
  if (parts.shows(Part::header) && !headerOverTabs) {
    layout.header = rest.cutTop(layout.compact ? 44 : 50);
  }
  if (!layout.compact) {
    if (parts.showsSetup()) layout.setup = rest.cutLeft(size.x < 1200 ? 224 : 244);
    if (parts.showsReading()) {
      layout.explanation = rest.cutRight(std::round(std::clamp(size.x * 0.26F, 300.F, 440.F)));
    }
  } else if (tabsBeside) {
    layout.explanation = rest.cutRight(std::round(std::max(size.x * 0.38F, 230.F)));
    if (parts.shows(Part::header) && headerOverTabs) layout.header = layout.explanation.cutTop(46);
  } else if (hasTabs) {
    layout.explanation = rest.cutBottom(std::round(size.y * 0.31F));
  }
  layout.toolbar = rest.cutTop(parts.shows(Part::tools) ? 46 : 0);
  if (parts.shows(Part::transport))
    layout.transport = rest.cutBottom(transportHeight(rest.width, size.y));
  layout.plot = {rest.x, rest.y, std::max(rest.width, 1.F), std::max(rest.height, 1.F)};
  return layout;
}

Layout withLab(Layout layout, const app::Session& session) {
  const app::LabView view = session.view().lab;
  Rect& plot = layout.plot;
  if (!layout.compact) {
    const float height = std::min(labPanelHeight(view), std::round(plot.height * 0.42F));
    layout.lab = {plot.x, layout.transport.bottom() - height, plot.width, height};
    layout.transport.y -= height;
    plot.height -= height;
  }
  const bool wide = plot.width > plot.height;
  if (view == app::LabView::compare && session.document().pinned) {
    layout.beside = wide ? plot.cutLeft(std::floor(plot.width / 2), 1)
                         : plot.cutTop(std::floor(plot.height / 2), 1);
  } else if (view == app::LabView::ward) {
    layout.beside = wide ? plot.cutRight(std::round(plot.width * 0.42F), 1)
                         : plot.cutBottom(std::round(plot.height * 0.42F), 1);
  }
  return layout;
}

void drawPage(Context& context, const Layout& layout) {
  Frame& frame = context.frame;
  if (context.shows(Part::header)) header(context, layout.header);
  {
    const auto main = frame.open({"main", "main", "", layout.page, "", {{"data-passes", ""}}});
    if (layout.setup.height > 0) {
      const auto panel =
          frame.openScroller({"setup", "region", context.text("tab.setup"), layout.setup});
      Column column = Column::inside(layout.setup);
      drawSetup(context, column);
    }
    if (context.shows(Part::tools)) toolbar(context, layout.toolbar);
    plotPanel(context, layout.plot);
    plotOverlays(context, layout.plot);
    drawLab(context, layout);
    tapHint(context, layout.plot);
    if (context.shows(Part::transport)) transport(context, layout.transport);
    drawLabStrip(context, layout.lab);
    if (layout.explanation.height > 0) {
      layout.compact ? drawTabs(context, layout.explanation)
                     : drawWideExplanation(context, layout.explanation);
    }
    drawRules(frame.painter, layout);
  }
  dialog(context, layout.page);
}

}  // namespace clusterlab::ui
