#include "app/plot/objective_chart.hpp"

#include "app/plot/palette.hpp"

namespace clusterlab::app {
namespace {

struct CurveScale {
  Rect area;
  int last = 1;
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  void include(double value) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
  [[nodiscard]] Vec at(int index, double value) const {
    const double across = (index - 1.0) / std::max(last - 1, 1);
    const double down = high > low ? (high - value) / (high - low) : 0.5;
    return {static_cast<float>(area.x + across * area.width),
            static_cast<float>(area.y + down * area.height)};
  }
};

/// A start has no objective of its own, and a warm-up has another than the run that follows it.
bool isCharted(const Stepper& stepper, int index) {
  return index > 0 &&
         stepper.shownTimeline().steps()[index].warmUp == stepper.snapshot()->step.warmUp;
}

void drawCurve(Drawing& drawing, const CurveScale& scale, const Stepper& stepper, bool pinned) {
  const std::vector<Step>& steps = stepper.shownTimeline().steps();
  const int shown = std::min(stepper.snapshot()->index, stepper.shownTimeline().last());
  if (!isCharted(stepper, shown)) return;
  const auto screenOf = [&](int index) { return scale.at(index, steps[index].objective()); };
  const Color own = pinned ? pinnedColor : color::accent;
  const Shape shape = pinned ? 2 : 0;
  const int stride = scale.last / 300 + 1;
  for (int index = 1; index < shown; index += stride) {
    if (!isCharted(stepper, index)) continue;
    drawing.add(Line{screenOf(index), screenOf(std::min(index + stride, shown)), own, 2, pinned});
    if (scale.last <= 40) drawing.add(Mark{screenOf(index), shape, 3, own});
  }
  drawing.add(Mark{screenOf(shown), shape, 4.5, own});
}

}  // namespace

Drawing ObjectiveChart::draw(Rect area, const NumberFormat& numbers) const {
  Drawing drawing{area};
  CurveScale scale{{area.x + 6, area.y + 20, area.width - 12, area.height - (best ? 38 : 28)}};
  std::vector<const Stepper*> shown;
  for (const Stepper* stepper : {pinned, &own}) {
    if (stepper == nullptr || !stepper->snapshot()) continue;
    shown.push_back(stepper);
    const Timeline& timeline = stepper->shownTimeline();
    scale.last = std::max(scale.last, timeline.last());
    for (int index = 1; index <= timeline.last(); ++index) {
      if (isCharted(*stepper, index)) scale.include(timeline.steps()[index].objective());
    }
  }
  if (best) {
    scale.include(*best);
    const float y = scale.at(1, *best).y;
    drawing.add(Line{{area.x, y}, {area.right(), y}, color::muted, 1, true});
    drawing.add(Text{{area.x, y + 10}, bestCaption, color::muted});
  } else {
    drawing.add(Panel{{area.x, area.bottom() - 1, area.width, 1}, color::rule});
  }
  for (const Stepper* stepper : shown) drawCurve(drawing, scale, *stepper, stepper == pinned);
  if (own.snapshot() && own.snapshot()->index > 0 && scale.high > scale.low) {
    drawing.add(Text{{area.x, area.y + 8}, numbers.rounded({scale.high}), color::muted});
  }
  return drawing;
}

}  // namespace clusterlab::app
