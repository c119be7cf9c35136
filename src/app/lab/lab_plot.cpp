#include "app/lab/lab_plot.hpp"

#include "app/lab/membership_curve.hpp"
#include "app/plot/palette.hpp"
#include "app/rules/set_curves.hpp"

namespace clusterlab::app {
namespace {

Drawing drawWithBasins(Scatter scatter, const BasinPicture& picture) {
  constexpr int leastLabelledDepth = 4;
  const Viewport& viewport = scatter.stage.viewport();
  if (picture.pixels) {
    scatter.backdrop = {Image{picture.pixels, viewport.areaOf(picture.box), false}};
  }
  for (std::size_t rank = 0; rank < picture.basins.size(); ++rank) {
    const Basin& basin = picture.basins[rank];
    if (basin.depth < leastLabelledDepth) continue;
    scatter.backdrop.emplace_back(Text{viewport.toScreen(basin.middle),
                                       "#" + std::to_string(rank + 1), color::muted, Align::center,
                                       Font::bodyBold});
  }
  Drawing drawing = drawScatter(scatter);
  const ModelPtr start = startCenters(scatter.stage);
  for (int index = 0; start && index < start->size(); ++index) {
    const Vec at = viewport.toScreen(scatter.plane.project(start->center(index)));
    const Label id = start->ids[index];
    if (index != std::min(scatter.view.center, start->size() - 1)) continue;
    drawing.add(Mark{at, 0, 21, color::paper.faded(0.6), color::ink, 2});
    drawing.add(clusterMark(id, at, centerRadius));
    drawing.add(Text{at, clusterLetter(id), color::paper, Align::center, Font::smallBold});
  }
  return drawing;
}

void addHull(std::vector<Item>& items, const WardCut::Hull& hull, const Viewport& viewport) {
  Polygon area{{}, clusterColor(hull.id).faded(0.13)};
  for (const Place corner : hull.corners) area.corners.push_back(viewport.toScreen(corner));
  const std::size_t count = area.corners.size();
  for (std::size_t i = 0; i < (count > 2 ? count : count - 1); ++i) {
    items.emplace_back(Line{area.corners[i], area.corners[(i + 1) % count],
                            clusterColor(hull.id).faded(0.6), count > 2 ? 1.2F : 2.5F});
  }
  if (count > 2) items.emplace_back(std::move(area));
}

Drawing drawWardCut(Scatter scatter, const WardCut* cut) {
  const Viewport& viewport = scatter.stage.viewport();
  scatter.showsRun = false;
  if (cut == nullptr) return drawScatter(scatter);
  scatter.styles = cut->styles;
  for (const WardCut::Hull& hull : cut->hulls) addHull(scatter.backdrop, hull, viewport);
  Drawing drawing = drawScatter(scatter);
  if (cut->merged == 0) return drawing;
  const std::array ends{viewport.toScreen(cut->parts[0].mean),
                        viewport.toScreen(cut->parts[1].mean)};
  drawing.add(Line{ends[0], ends[1], color::ink, 2.5});
  for (const Vec end : ends) drawing.add(Mark{end, 0, 4, color::paper, color::ink, 2});
  return drawing;
}

void drawBetterMove(Drawing& drawing, const Scatter& scatter, const BetterMove& move) {
  const Model& model = *scatter.stage.stepper().snapshot()->step.model;
  const Viewport& viewport = scatter.stage.viewport();
  const auto centerOf = [&](Label id) {
    return viewport.toScreen(scatter.plane.project(model.center(model.indexOf(id))));
  };
  const int row = std::visit([](const auto& change) { return change.row; }, move.change);
  const Vec point = viewport.toScreen(scatter.plane.placeOf(row));
  drawing.add(Mark{point, 0, 14, {}, color::ink, 2.5});
  if (const auto* transfer = std::get_if<Transfer>(&move.change)) {
    drawing.addArrow({point, centerOf(transfer->to), color::ink, 2.5}, 16);
  } else {
    drawing.addArrow({centerOf(std::get<Relocation>(move.change).id), point, color::ink, 2.5}, 16);
  }
}

/// Edge points lie a pixel apart, and at their usual size would hide the picture and the rings.
void shrinkPoints(Drawing& drawing) {
  for (Item& item : drawing.items) {
    if (auto* cloud = std::get_if<Cloud>(&item)) cloud->radius = std::min(cloud->radius, 2.2F);
  }
}

}  // namespace

Drawing drawLabScatter(Scatter scatter, const Lab& lab) {
  const auto& picture = scatter.document.picture;
  const bool overPicture = picture && picture->use == PictureUse::contours;
  if (overPicture) {
    const Rect area = scatter.stage.viewport().areaOf(picture->box());
    // The veil lets the points stand out.
    scatter.backdrop = {Image{picture->shown, area, false}, Panel{area, color::paper.faded(0.45)}};
  }
  if (const Repainting* repainting = lab.applications().repainting())
    scatter.styles = repainting->styles;
  if (scatter.view.lab == LabView::ward) return drawWardCut(scatter, lab.ward().cut().get());
  if (const Difference* difference = lab.comparison().difference()) {
    scatter.styles = difference->ownStyles;
    scatter.ringed = difference->disagreeing;
  }
  Drawing drawing = scatter.view.lab == LabView::basins && !lab.basins().problem()
                        ? drawWithBasins(scatter, lab.basins().picture())
                        : drawScatter(scatter);
  if (overPicture) shrinkPoints(drawing);
  if (scatter.view.lab == LabView::curve) drawCurveLine(drawing, scatter);
  if (const RuleBase* base = lab.applications().ruleBase()) drawSetCurves(drawing, scatter, *base);
  if (const auto& move = lab.escape().findings()) drawBetterMove(drawing, scatter, *move);
  return drawing;
}

Drawing drawPinnedScatter(Scatter scatter, const Comparison& comparison) {
  if (const Difference* difference = comparison.difference()) {
    scatter.styles = difference->pinnedStyles;
    scatter.ringed = difference->disagreeing;
  }
  return drawScatter(scatter);
}

}  // namespace clusterlab::app
