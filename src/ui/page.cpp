// Puts the panels into the places of the layout.

#include "ui/applications/application_panels.hpp"
#include "ui/course/course_panels.hpp"
#include "ui/lab/lab_panels.hpp"
#include "ui/layout.hpp"
#include "ui/panels/panels.hpp"
#include "ui/tab_strip.hpp"

namespace clusterlab::ui {
namespace {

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

bool labIsInTab(const Context& context) {
  const app::LabView lab = context.session.view().lab;
  return lab != app::LabView::none && lab != app::LabView::shapes && !context.labBelow;
}

void drawLessonTab(Context& context, Column& column, float bottom) {
  lessonPanel(context, column);
  if (labIsInTab(context)) labPanel(context, column);
  column.y += gap;
  drawSetup(context, column);
  if (context.shows(Part::explore) && !labIsInTab(context)) explorePanel(context, column);
  if (context.session.view().lab == app::LabView::ward) return;
  formulaPanel(context, column);
  if (context.shows(Part::table)) tablePanel(context, column, bottom);
  column.y += gap;
  if (context.shows(Part::explanation)) drawSteps(context, column);
}

void drawTab(Context& context, Rect area) {
  Column column = Column::inside(area, 12);
  switch (context.state.tab) {
    case Tab::steps: drawSteps(context, column); return;
    case Tab::lesson: drawLessonTab(context, column, area.bottom() - 12); return;
    case Tab::setup: drawSetup(context, column); break;
    case Tab::explore: (labIsInTab(context) ? labPanel : explorePanel)(context, column); break;
    case Tab::table:
      formulaPanel(context, column);
      tablePanel(context, column, area.bottom() - 12);
      break;
  }
  if (context.shows(Part::explanation) && context.session.view().lab != app::LabView::ward) {
    spokenSentence(context, area.corner());
  }
}

void drawTabs(Context& context, Rect area, const std::vector<Tab>& shown) {
  State& state = context.state;
  constexpr std::array keys{"tab.lesson", "tab.steps", "tab.setup", "tab.table", "tab.explore"};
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
  const auto panel = context.frame.openScroller({key + ".panel",
                                                 shown.size() > 1 ? "tabpanel" : "region",
                                                 context.text(key),
                                                 area,
                                                 "",
                                                 {{"tabindex", "0"}}});
  drawTab(context, area);
}

void drawWideExplanation(Context& context, Rect area) {
  const auto panel = context.frame.openScroller(
      {"explanation", "region", context.text("region.explanation"), area, "", {{"tabindex", "0"}}});
  Column column = Column::inside(area);
  if (context.shows(Part::explanation) && !drawSteps(context, column)) return;
  if (context.shows(Part::table)) tablePanel(context, column, area.bottom() - 8);
}

void drawWideSetup(Context& context, Rect area) {
  const bool inLesson = context.session.lesson() != nullptr;
  const auto panel = context.frame.openScroller(
      {"setup", "region", context.text(inLesson ? "tab.lesson" : "tab.setup"), area});
  Column column = Column::inside(area);
  if (inLesson) lessonPanel(context, column);
  drawSetup(context, column);
}

void drawPlots(Context& context, const Layout& layout) {
  const app::LabView view = context.session.view().lab;
  (view == app::LabView::digits ? padPanel : plotPanel)(context, layout.plot);
  if (view == app::LabView::digits) ruleGallery(context, layout.beside);
  if (view == app::LabView::picture && layout.beside.width > 0) picturePair(context, layout.beside);
  if (view == app::LabView::compare) pinnedPlot(context, layout.beside, layout.plot);
  if (view == app::LabView::ward) dendrogramPanel(context, layout.beside);
  if (layout.beside.width > 0)
    context.frame.painter.draw(app::Panel{layout.beside.inset(-1, -1), {}, color::rule});
  if (layout.swatches.height > 0) clusterSwatches(context, layout.swatches);
  plotOverlays(context, layout.plot, std::max(layout.plot.y, layout.swatches.bottom() - 4));
  tapHint(context, layout.plot);
}

void drawLabStrip(Context& context, Rect area) {
  const auto panel =
      context.frame.openScroller({"lab", "region", context.text("tab.explore"), area});
  Column column{area.x + 14, area.y + 9, area.width - 28};
  labPanel(context, column);
}

void drawRules(Painter& painter, const Layout& layout) {
  const Rect& middle = layout.toolbar;
  const Rect plots{middle.x, layout.plot.y, middle.width,
                   std::max(layout.plot.bottom(), layout.beside.bottom()) - layout.plot.y};
  for (const Rect& area : {layout.header, middle, plots, layout.transport}) {
    if (area.height == 0 || area.bottom() >= layout.page.bottom()) continue;
    painter.draw(app::Panel{{area.x, area.bottom() - 1, area.width, 1}, color::rule});
  }
  for (const float x : {middle.x, middle.right()}) {
    if (x <= 0 || x >= layout.page.right()) continue;
    painter.draw(app::Panel{{x - 1, middle.y, 1, layout.page.height}, color::rule});
  }
}

}  // namespace

void drawPage(Context& context, const Layout& layout) {
  Frame& frame = context.frame;
  if (context.shows(Part::header)) header(context, layout.header);
  {
    const auto main = frame.open({"main", "main", "", layout.page, "", {{"data-passes", ""}}});
    if (layout.setup.height > 0) drawWideSetup(context, layout.setup);
    if (context.shows(Part::tools)) toolbar(context, layout.toolbar);
    drawPlots(context, layout);
    if (context.shows(Part::transport)) transport(context, layout.transport);
    if (layout.lab.height > 0) drawLabStrip(context, layout.lab);
    if (layout.explanation.height > 0) {
      layout.compact ? drawTabs(context, layout.explanation, layout.tabs)
                     : drawWideExplanation(context, layout.explanation);
    }
    drawRules(frame.painter, layout);
  }
  dialog(context, layout.page);
}

}  // namespace clusterlab::ui
