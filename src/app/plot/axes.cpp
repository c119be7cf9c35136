#include "app/plot/axes.hpp"

#include "app/plot/palette.hpp"

namespace clusterlab::app {
namespace {

std::vector<double> ticksBetween(double low, double high, const RoundStep& step) {
  std::vector<double> ticks;
  const double first = std::ceil(low / step.times(1));
  const auto count = static_cast<int>(std::floor(high / step.times(1)) - first) + 1;
  ticks.reserve(std::max(count, 0));
  for (int i = 0; i < count; ++i) ticks.push_back(step.times(first + i));
  return ticks;
}

std::string tickText(double value, const RoundStep& step, const NumberFormat& numbers) {
  const bool tiny = step.decimals() > 6 && std::abs(value) < 1e-4;
  return tiny ? numbers.rounded({value}) : numbers.fixed(value, step.decimals());
}

}  // namespace

RoundStep gridStep(const Viewport& viewport) { return RoundStep(44 / viewport.pixelsPerUnit()); }

void drawGrid(Drawing& drawing, const Viewport& viewport) {
  const Box box = viewport.visible();
  const Rect& area = viewport.area();
  const auto lineColor = [](double value) { return color::ink.faded(value == 0 ? 0.2 : 0.07); };
  for (const double x : ticksBetween(box.low.x, box.high.x, gridStep(viewport))) {
    const float at = std::round(viewport.toScreen({x, box.low.y}).x);
    drawing.add(Panel{{at, area.y, 1, area.height}, lineColor(x)});
  }
  for (const double y : ticksBetween(box.low.y, box.high.y, gridStep(viewport))) {
    const float at = std::round(viewport.toScreen({box.low.x, y}).y);
    drawing.add(Panel{{area.x, at, area.width, 1}, lineColor(y)});
  }
}

void drawAxisLabels(Drawing& drawing, const Viewport& viewport, const NumberFormat& numbers,
                    const std::string& xName, const std::string& yName) {
  constexpr float letterWidth = 7.5;
  const Box box = viewport.visible();
  const Rect& area = viewport.area();
  const RoundStep step = gridStep(viewport);
  const float baseline = area.bottom() - 10;

  float free = area.x + 30;
  const float end = area.right() - 16 - letterWidth * xName.size();
  for (const double x : ticksBetween(box.low.x, box.high.x, step)) {
    const std::string text = tickText(x, step, numbers);
    const float at = viewport.toScreen({x, box.low.y}).x + 4;
    if (at < free || at + letterWidth * text.size() > end) continue;
    drawing.add(Text{{at, baseline}, text, color::muted});
    free = at + letterWidth * text.size() + 6;
  }
  for (const double y : ticksBetween(box.low.y, box.high.y, step)) {
    const float at = viewport.toScreen({box.low.x, y}).y - 8;
    if (yName.empty() || at < area.y + 30 || at > baseline - 16) continue;
    drawing.add(Text{{area.x + 6, at}, tickText(y, step, numbers), color::muted});
  }
  drawing.add(
      Text{{area.right() - 8, baseline}, xName, color::muted, Align::right, Font::smallBold});
  drawing.add(Text{{area.x + 6, area.y + 12}, yName, color::muted, Align::left, Font::smallBold});
}

}  // namespace clusterlab::app
