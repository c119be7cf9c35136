#include "app/rules/set_curves.hpp"

#include "app/plot/palette.hpp"

namespace clusterlab::app {
namespace {

/// The strip along one axis.
struct SetStrip {
  const Viewport& viewport;
  bool upright = false;
  float height = std::min(46.F, viewport.area().height / 9);

  /// Clear of the axis' numbers.
  [[nodiscard]] Vec at(double value, double degree) const {
    const Vec point = viewport.toScreen(upright ? Place{viewport.visible().low.x, value}
                                                : Place{value, viewport.visible().low.y});
    const auto rise = static_cast<float>(degree * height);
    return upright ? Vec{viewport.area().x + 38 + rise, point.y}
                   : Vec{point.x, viewport.area().bottom() - 22 - rise};
  }
};

void drawBell(Drawing& drawing, const SetStrip& strip, const rules::FuzzySet& set, Color own) {
  constexpr int stepsPerWidth = 6;
  for (int step = -3 * stepsPerWidth; step < 3 * stepsPerWidth; ++step) {
    const double from = set.center + set.width * step / stepsPerWidth;
    const double to = from + set.width / stepsPerWidth;
    const Line top{strip.at(from, set.degree(from)), strip.at(to, set.degree(to)), own, 2};
    drawing.add(Line{strip.at(from, 0), top.from, own.faded(0.3)});
    drawing.add(top);
  }
}

void drawStrip(Drawing& drawing, const Scatter& scatter, const RuleBase& base, int axis) {
  const Viewport& viewport = scatter.stage.viewport();
  const SetStrip strip{viewport, axis == 1};
  const Box box = viewport.visible();
  const Axes axes = scatter.plane.axes();
  drawing.add(Line{strip.at(strip.upright ? box.low.y : box.low.x, 0),
                   strip.at(strip.upright ? box.high.y : box.high.x, 0), color::muted.faded(0.6)});
  std::vector<Vec> captions;
  for (const rules::Rule& rule : base.rules) {
    const rules::FuzzySet& set = rule.sets[axes[axis]];
    const Color own = clusterColor(rule.conclusion);
    const Vec peak = strip.at(set.center, 1);
    drawBell(drawing, strip, set, own);
    if (rule.sets.size() > 1) {
      const Vec middle = viewport.toScreen({rule.sets[axes[0]].center, rule.sets[axes[1]].center});
      const bool inSight = viewport.area().contains(middle);
      if (inSight) drawing.add(Line{peak, middle, own.faded(0.45), 1, true});
    }
    Vec at = peak + Vec{5, -8};
    const auto collides = [&](Vec other) {
      return std::abs(other.y - at.y) < 13 && std::abs(other.x - at.x) < 76;
    };
    while (viewport.area().contains(at) && std::ranges::any_of(captions, collides)) at.y -= 4;
    captions.push_back(at);
    drawing.add(Text{
        at,
        clusterLetter(rule.conclusion) + ": " + scatter.catalog.plain(base.term(rule, axes[axis])),
        color::ink, Align::left, Font::smallBold});
  }
}

}  // namespace

void drawSetCurves(Drawing& drawing, const Scatter& scatter, const RuleBase& base) {
  if (scatter.plane.components()) return;
  for (int axis = 0; axis < std::min(base.points->dimensions(), 2); ++axis)
    drawStrip(drawing, scatter, base, axis);
}

}  // namespace clusterlab::app
