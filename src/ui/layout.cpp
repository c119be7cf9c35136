#include "ui/layout.hpp"

#include "ui/lab/lab_panels.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

constexpr float compactBelow = 900;

void drawSetup(Context& context, Column& column) {
  pointsPanel(context, column);
  column.y += 10;
  methodPanel(context, column);
  column.y += 10;
  startPanel(context, column);
  column.y += 6;
  if (!context.compact) {
    explorePanel(context, column);
    column.y += 6;
  }
  optionsPanel(context, column);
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
  Rect strip = area.cutTop(38);
  frame.painter.draw(app::Panel{Rect(strip).cutBottom(1), color::rule});
  {
    const auto list = frame.open({"tabs", "tablist", context.text("tab.list"), strip});
    const float width = strip.width / keys.size();
    for (std::size_t index = 0; index < keys.size(); ++index) {
      const auto own = static_cast<Tab>(index);
      if (tab(frame, strip.cutLeft(width), keys[index], context.text(keys[index]),
              state.tab == own)) {
        state.tab = own;
      }
    }
  }
  const std::string key = keys[std::to_underlying(state.tab)];
  const auto panel = frame.openScroller(
      {key + ".panel", "tabpanel", context.text(key), area, "", {{"tabindex", "0"}}});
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
  spokenSentence(context, area.corner());
}

void drawWideExplanation(Context& context, Rect area) {
  const auto panel = context.frame.openScroller(
      {"explanation", "region", context.text("region.explanation"), area});
  Column column = Column::inside(area);
  if (drawSteps(context, column)) tablePanel(context, column, area.bottom() - 8);
}

void drawRules(Painter& painter, const Layout& layout) {
  for (const Rect& area : {layout.header, layout.toolbar, layout.plot, layout.transport}) {
    if (area.bottom() >= layout.page.bottom()) continue;
    painter.draw(app::Panel{{area.x, area.bottom() - 1, area.width, 1}, color::rule});
  }
  for (const float x : {layout.transport.x, layout.transport.right()}) {
    if (x <= 0 || x >= layout.page.right()) continue;
    painter.draw(app::Panel{{x - 1, layout.header.bottom(), 1, layout.page.height}, color::rule});
  }
}

}  // namespace

Layout layOutPage(Vec size) {
  Layout layout{.page = {0, 0, size.x, size.y}, .compact = size.x < compactBelow};
  Rect rest = layout.page;
  layout.header = rest.cutTop(layout.compact ? 44 : 50);
  if (!layout.compact) {
    layout.setup = rest.cutLeft(size.x < 1200 ? 224 : 244);
    layout.explanation = rest.cutRight(std::round(std::clamp(size.x * 0.26F, 300.F, 440.F)));
  } else if (size.x > 1.2F * size.y) {
    layout.explanation = rest.cutRight(std::round(std::max(size.x * 0.38F, 230.F)));
  } else {
    layout.explanation = rest.cutBottom(std::round(size.y * 0.31F));
  }
  layout.toolbar = rest.cutTop(46);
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
  header(context, layout.header);
  {
    const auto main = frame.open({"main", "main", "", layout.page, "", {{"data-passes", ""}}});
    if (!layout.compact) {
      const auto panel =
          frame.openScroller({"setup", "region", context.text("tab.setup"), layout.setup});
      Column column = Column::inside(layout.setup);
      drawSetup(context, column);
    }
    toolbar(context, layout.toolbar);
    plotPanel(context, layout.plot);
    plotOverlays(context, layout.plot);
    drawLab(context, layout);
    transport(context, layout.transport);
    drawLabStrip(context, layout.lab);
    layout.compact ? drawTabs(context, layout.explanation)
                   : drawWideExplanation(context, layout.explanation);
    drawRules(frame.painter, layout);
  }
  dialog(context, layout.page);
}

}  // namespace clusterlab::ui
