#include "app/plot/objective_chart.hpp"

#include "app/plot/palette.hpp"

namespace clusterlab::app {

Drawing drawObjectiveChart(Rect area, const Stepper& stepper, const NumberFormat& numbers) {
  Drawing drawing{area};
  const Rect inner{area.x + 5, area.y + 18, area.width - 10, area.height - 26};
  drawing.add(Panel{{area.x, area.bottom() - 1, area.width, 1}, color::rule});
  if (!stepper.snapshot()) return drawing;
  const std::vector<Step>& steps = stepper.shownTimeline().steps();
  const int last = stepper.shownTimeline().last();
  const int shown = std::min(stepper.snapshot()->index, last);
  // A start has no objective of its own.
  if (shown < 1) return drawing;

  double low = steps[1].objective();
  double high = low;
  for (const Step& step : std::span(steps).subspan(1)) {
    low = std::min(low, step.objective());
    high = std::max(high, step.objective());
  }
  const auto screenOf = [&](int index) {
    const double across = (index - 1.0) / std::max(last - 1, 1);
    const double down = high > low ? (high - steps[index].objective()) / (high - low) : 0.5;
    return Vec{static_cast<float>(inner.x + across * inner.width),
               static_cast<float>(inner.y + down * inner.height)};
  };

  const int stride = last / 300 + 1;
  for (int index = 1; index < shown; index += stride) {
    const Vec next = screenOf(std::min(index + stride, shown));
    drawing.add(Line{screenOf(index), next, color::accent, 2});
    if (last <= 40) drawing.add(Mark{screenOf(index), 0, 3, color::accent});
  }
  drawing.add(Mark{screenOf(shown), 0, 4.5, color::accent});
  drawing.add(
      Text{screenOf(1) + Vec{-4, -11}, numbers.rounded({steps[1].objective()}), color::muted});
  return drawing;
}

}  // namespace clusterlab::app
