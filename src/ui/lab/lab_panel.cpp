#include "ui/applications/application_panels.hpp"
#include "ui/data/data_panels.hpp"
#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {
namespace {

void jobControls(Context& context, Rect row) {
  const app::Lab& lab = context.session.lab();
  const Rect bar{row.x, row.y - 6, row.width, 3};
  const auto pressed = [&](const char* key, Icon icon) {
    Button spec = context.iconButton(key, icon);
    spec.look = Look::quiet;
    return button(context.frame, row.cutRight(Flow::height), spec);
  };
  if (pressed("lab.close", icon::close)) context.dispatch(app::OpenLab{});
  const auto progress = lab.progress();
  if (!progress) return;
  if (lab.paused() ? pressed("lab.resume", icon::play) : pressed("lab.stop", icon::stop)) {
    context.dispatch(app::PauseLab{!lab.paused()});
  }
  progressBar(context.frame, bar, context.text("lab.progress"), *progress);
}

}  // namespace

float labPanelHeight(app::LabView view) {
  if (view == app::LabView::none || view == app::LabView::ward || view == app::LabView::shapes)
    return 0;
  if (view == app::LabView::digits) return 300;
  if (view == app::LabView::rules) return 224;
  if (view == app::LabView::profile || view == app::LabView::validity) return 268;
  return view == app::LabView::compare ? 92 : 188;
}

void labPanel(Context& context, Column& column) {
  const Rect firstRow = Column(column).take(Flow::height);
  Flow controls(context, column, 2 * Flow::height);
  switch (context.session.view().lab) {
    case app::LabView::none:
    case app::LabView::shapes: return;
    case app::LabView::profile: profilePanel(context, controls, column); break;
    case app::LabView::curve: curvePanel(context, controls, column); break;
    case app::LabView::validity: validityPanel(context, controls, column); break;
    case app::LabView::census: censusPanel(context, controls, column); break;
    case app::LabView::basins: basinsPanel(context, controls, column); break;
    case app::LabView::order: orderPanel(context, controls, column); break;
    case app::LabView::compare: comparePanel(context, controls, column); break;
    case app::LabView::picture: picturePanel(context, controls, column); break;
    case app::LabView::rules: fuzzyRulesPanel(context, controls, column); break;
    case app::LabView::digits: digitsPanel(context, controls, column); break;
    case app::LabView::ward: wardPanel(context, controls, column); break;
  }
  jobControls(context, firstRow);
}

}  // namespace clusterlab::ui
