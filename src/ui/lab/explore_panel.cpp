#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {
namespace {

struct LabEntry {
  app::LabView view;
  Icon icon;
  /// Null if it is always offered.
  bool (*suits)(const app::Document& document) = nullptr;
};

bool hasVariables(const app::Document& document) {
  return document.table || document.points->dimensions() > 2;
}
bool hasFuzzyMethod(const app::Document& document) { return document.options.method->fuzzy; }
bool hasPicture(const app::Document& document) { return document.picture != nullptr; }
bool hasDigits(const app::Document& document) { return document.digits != nullptr; }

constexpr auto labEntries = std::to_array<LabEntry>({
    {app::LabView::picture, icon::picture, hasPicture},
    {app::LabView::digits, icon::digits, hasDigits},
    {app::LabView::profile, icon::profile, hasVariables},
    {app::LabView::census, icon::census},
    {app::LabView::basins, icon::map},
    {app::LabView::order, icon::rows},
    {app::LabView::compare, icon::compare},
    {app::LabView::ward, icon::tree},
    {app::LabView::curve, icon::curve, hasFuzzyMethod},
    {app::LabView::rules, icon::rules, hasFuzzyMethod},
    {app::LabView::validity, icon::gauge, hasFuzzyMethod},
    {app::LabView::shapes, icon::shapes, hasFuzzyMethod},
});

}  // namespace

void explorePanel(Context& context, Column& column) {
  heading(context.frame, column.take(20), context.text("explore.heading"));
  for (const auto& [view, icon, suits] : labEntries) {
    if (suits != nullptr && !suits(context.document())) continue;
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
