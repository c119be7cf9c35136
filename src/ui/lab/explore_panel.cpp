#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {
namespace {

struct LabEntry {
  app::LabView view;
  Icon icon;
};

constexpr std::array<LabEntry, 5> labEntries{{
    {app::LabView::census, icon::census},
    {app::LabView::basins, icon::map},
    {app::LabView::order, icon::rows},
    {app::LabView::compare, icon::compare},
    {app::LabView::ward, icon::tree},
}};

}  // namespace

void explorePanel(Context& context, Column& column) {
  heading(context.frame, column.take(20), context.text("explore.heading"));
  for (const auto& [view, icon] : labEntries) {
    const std::string name(app::labViewNames[std::to_underlying(view)]);
    const bool open = context.session.view().lab == view;
    Button spec = context.labelled("explore." + name, icon);
    spec.pressed = open;
    spec.look = Look::quiet;
    spec.align = Align::left;
    if (!button(context.frame, column.take(30, 1), spec)) continue;
    if (view == app::LabView::compare && !open && !context.document().pinned) {
      context.changeDocument([](app::Document& document) { document.pinned = document.options; });
    }
    context.dispatch(app::OpenLab{open ? app::LabView::none : view});
    context.state.firstCard = 0;
  }
}

}  // namespace clusterlab::ui
