#include "ui/layout.hpp"

#include "ui/lab/lab_panels.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

/// Those that have something in them.
std::vector<Tab> shownTabs(const Parts& parts, const app::Session& session) {
  std::vector<Tab> tabs;
  // What a lesson's text speaks of must not be on another tab.
  if (session.lesson()) return {Tab::lesson};
  if (parts.shows(Part::explanation)) tabs.push_back(Tab::steps);
  if (parts.showsSettings()) tabs.push_back(Tab::setup);
  if (parts.shows(Part::table)) tabs.push_back(Tab::table);
  if (parts.shows(Part::explore) || labPanelHeight(session.view().lab) > 0)
    tabs.push_back(Tab::explore);
  return tabs;
}

/// Returns what is left for the plot and its bars.
Rect placePanels(Layout& layout, bool inLesson) {
  const Parts& parts = layout.parts;
  const Rect page = layout.page;
  const bool hasTabs = layout.compact && !layout.tabs.empty();
  const bool tabsBeside = hasTabs && page.width > 1.2F * page.height;
  // On a low screen the header shares its row with the tools, which leaves the plot more height.
  const bool headerOverTabs = tabsBeside && page.height < 500;
  Rect rest = page;
  if (parts.shows(Part::header) && !headerOverTabs)
    layout.header = rest.cutTop(layout.compact ? 44 : 50);
  if (!layout.compact) {
    if (inLesson || parts.showsSettings() || parts.shows(Part::explore)) {
      layout.setup = rest.cutLeft(inLesson ? 330 : page.width < 1200 ? 224 : 244);
    }
    if (parts.showsReading()) {
      layout.explanation = rest.cutRight(std::round(std::clamp(page.width * 0.26F, 300.F, 440.F)));
    }
  } else if (tabsBeside) {
    layout.explanation = rest.cutRight(std::round(std::max(page.width * 0.38F, 230.F)));
    if (parts.shows(Part::header) && headerOverTabs) layout.header = layout.explanation.cutTop(46);
  } else if (hasTabs) {
    layout.explanation = rest.cutBottom(std::round(page.height * (inLesson ? 0.4F : 0.31F)));
  }
  return rest;
}

/// On a projector, for the views whose figure is in their panel and not in the plot.
bool labFitsBelow(const Layout& layout, Rect middle, app::LabView view) {
  using enum app::LabView;
  return layout.explanation.x > 0 && middle.height >= 440 &&
         (view == census || view == order || view == curve || view == profile);
}

Rect cutBeside(Rect& plot, const app::Session& session) {
  const bool wide = plot.width > plot.height;
  if (session.view().lab == app::LabView::compare && session.document().pinned) {
    return wide ? plot.cutLeft(std::floor(plot.width / 2), 1)
                : plot.cutTop(std::floor(plot.height / 2), 1);
  }
  if (session.view().lab == app::LabView::digits) {
    return wide ? plot.cutRight(std::round(std::min(plot.width * 0.55F, plot.width - 250)), 1)
                : plot.cutBottom(std::round(plot.height * 0.5F), 1);
  }
  const bool repaints = session.view().lab == app::LabView::picture &&
                        session.document().picture->use == app::PictureUse::colors;
  if (session.view().lab != app::LabView::ward && !repaints) return {};
  return wide ? plot.cutRight(std::round(plot.width * 0.42F), 1)
              : plot.cutBottom(std::round(plot.height * 0.42F), 1);
}

}  // namespace

Layout layOutPage(Vec size, const State& state, const app::Session& session) {
  constexpr float swatchHeight = 44;
  const app::LessonPage* page = session.page();
  const Parts& wanted = state.presentation.parts;
  Layout layout{.page = {0, 0, size.x, size.y},
                .parts = page != nullptr ? wanted.within(page->parts) : wanted,
                .compact = size.x < (page != nullptr ? 1150 : 900) || state.presentation.projector};
  // The pad takes the place of the plot, and so of all that is about the plot's run.
  for (const Part part : {Part::tools, Part::transport, Part::explanation, Part::table}) {
    if (session.view().lab == app::LabView::digits && layout.parts.shows(part))
      layout.parts.toggle(part);
  }
  layout.tabs = shownTabs(layout.parts, session);
  Rect rest = placePanels(layout, page != nullptr);
  layout.toolbar = rest.cutTop(layout.parts.shows(Part::tools) ? 46 : 0);
  if (!layout.compact || labFitsBelow(layout, rest, session.view().lab)) {
    layout.lab = rest.cutBottom(
        std::min(labPanelHeight(session.view().lab), std::round(rest.height * 0.42F)));
  }
  if (layout.parts.shows(Part::transport))
    layout.transport = rest.cutBottom(transportHeight(rest.width, size.y));
  const Tool tool = state.toolbox.tool(session);
  const bool withSwatches =
      (tool == Tool::paint || tool == Tool::center) && session.view().lab != app::LabView::digits;
  if (withSwatches && layout.compact) layout.swatches = rest.cutTop(swatchHeight);
  layout.beside = cutBeside(rest, session);
  layout.plot = {rest.x, rest.y, std::max(rest.width, 1.F), std::max(rest.height, 1.F)};
  if (withSwatches && !layout.compact) layout.swatches = Rect(layout.plot).cutTop(swatchHeight);
  return layout;
}

}  // namespace clusterlab::ui
