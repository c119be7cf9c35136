#include <numeric>

#include "app/lab/lab_plot.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

/// The memberships under the cursor, largest first. Empty unless the step is fuzzy.
std::vector<std::pair<Label, double>> probedMemberships(const Context& context, Vec at) {
  const app::Session& session = context.session;
  const app::SnapshotPtr& snapshot = session.stepper().snapshot();
  if (!snapshot || !session.stepper().settled() || session.view().lab == app::LabView::ward ||
      !session.plane().isExact() || !app::isSoft(*snapshot->method, snapshot->step) ||
      !app::showsCenters(snapshot->step)) {
    return {};
  }
  const std::vector<double> shares =
      app::probe(*snapshot, session.plane().lift(session.stage().viewport().toPlane(at)));
  std::vector<std::pair<Label, double>> largest;
  largest.reserve(shares.size());
  for (std::size_t index = 0; index < shares.size(); ++index) {
    largest.emplace_back(snapshot->step.model->ids[index], shares[index]);
  }
  std::ranges::stable_sort(largest, std::greater(), &std::pair<Label, double>::second);
  largest.resize(std::min<std::size_t>(largest.size(), 5));
  std::ranges::sort(largest);
  return largest;
}

/// Returns the same in words.
std::string drawProbe(const Context& context, app::Drawing& drawing, Vec at) {
  const auto memberships = probedMemberships(context, at);
  if (memberships.empty()) return "";
  Rect card{at.x + 18, at.y + 18, 132, 12 + 18.F * memberships.size()};
  if (card.right() > drawing.area.right()) card.x = at.x - 18 - card.width;
  if (card.bottom() > drawing.area.bottom()) card.y = at.y - 18 - card.height;
  drawing.add(app::Mark{at, 0, 3, color::paper, color::ink, 1.5});
  drawing.add(app::Panel{card, color::paper.faded(0.95), color::border, cornerRadius});
  std::string words;
  Rect rows = card.inset(10, 6);
  for (const auto& [id, share] : memberships) {
    const Rect row = rows.cutTop(18);
    const float y = row.center().y;
    const std::string number = context.numbers().fixed(share, 2);
    drawing.add(app::Text{{row.x, y}, clusterLetter(id), color::ink, Align::left, Font::smallBold});
    drawing.add(app::Panel{{row.x + 20, y - 4, 56, 8}, color::hover});
    drawing.add(
        app::Panel{{row.x + 20, y - 4, static_cast<float>(56 * share), 8}, app::clusterColor(id)});
    drawing.add(app::Text{{row.right(), y}, number, color::ink, Align::right});
    words.append(" ").append(clusterLetter(id)).append(" ").append(number);
  }
  return context.text("plot.probe") + words;
}

void drawCursor(const Context& context, app::Drawing& drawing, Vec at) {
  const Toolbox& toolbox = context.state.toolbox;
  const Tool tool = toolbox.tool(context.session);
  if (isBrush(tool)) {
    const Color own =
        tool == Tool::paint ? app::clusterColor(toolbox.cluster(context.session)) : color::muted;
    drawing.add(app::Mark{at, 0, brushRadius, own.faded(0.12), own, 1.5});
  }
  if (!context.plotInput.hasCrosshair()) return;
  for (const Vec arm : {Vec{1, 0}, Vec{-1, 0}, Vec{0, 1}, Vec{0, -1}}) {
    drawing.add(app::Line{at + arm * 6, at + arm * 20, color::ink, 2});
  }
}

std::string crosshairInWords(const Context& context, Vec at) {
  const app::Place place = context.session.stage().viewport().toPlane(at);
  std::string words = context.text(context.plotInput.dragging() ? "plot.holding" : "plot.cursor",
                                   {{"x", Number{place.x}}, {"y", Number{place.y}}});
  const auto row = context.highlighted;
  const app::SnapshotPtr& snapshot = context.session.stepper().snapshot();
  if (!row) return words;
  const bool known = snapshot && snapshot->points == context.document().points;
  const Label id = known ? snapshot->labels[*row] : noLabel;
  return words + " " +
         context.text(id == noLabel ? "plot.point" : "plot.point-in",
                      {{"point", PointName{*row}}, {"cluster", ClusterName{id}}});
}

}  // namespace

void plotPanel(Context& context, Rect area) {
  const app::Session& session = context.session;
  const PlotInput& input = context.plotInput;
  app::Drawing drawing =
      app::drawLabScatter({session.document(), session.plane(), session.stage(), session.view(),
                           context.catalog(), context.highlighted, session.selected()},
                          session.lab());
  context.frame.painter.draw(drawing);
  context.figures.push_back({"plot", context.text("plot.figure"), std::move(drawing), false});

  app::Drawing cursor{area};
  app::drawAttempt(cursor, session);
  std::string spoken;
  if (const auto at = input.cursor()) {
    drawCursor(context, cursor, *at);
    if (input.hasCrosshair()) spoken = crosshairInWords(context, *at);
    if (!input.dragging() && !isBrush(context.state.toolbox.tool(session))) {
      const std::string probed = drawProbe(context, cursor, *at);
      if (input.hasCrosshair() && !probed.empty()) spoken += " " + probed;
    }
  }
  context.frame.painter.draw(cursor);
  context.frame.add({.id = "plot",
                     .role = "application",
                     .name = context.text("plot.name", {{"count", session.plane().size()}}),
                     .area = area,
                     .attributes = {{"tabindex", "0"},
                                    {"aria-description", context.text("hint.keyboard")},
                                    {"--cursor", std::string(input.cursorShape())}}});
  context.frame.add({.id = "plot.spoken",
                     .role = "text",
                     .area = {area.x, area.y, 1, 1},
                     .value = spoken,
                     .attributes = {{"aria-live", "polite"}}});
}

}  // namespace clusterlab::ui
