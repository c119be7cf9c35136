#include "app/plot/k_chart.hpp"

#include <limits>

#include "app/plot/palette.hpp"

namespace clusterlab::app {

Rect KChart::columnOf(Rect area, int k) const {
  const float width = area.width / std::max<std::size_t>(values.size(), 1);
  return {area.x + (k - firstK) * width, area.y, width, area.height};
}

Drawing KChart::draw(Rect area, const NumberFormat& numbers) const {
  Drawing drawing{area};
  double low = std::numeric_limits<double>::infinity();
  double high = -low;
  for (const auto& value : values) {
    low = std::min(low, value.value_or(low));
    high = std::max(high, value.value_or(high));
  }
  const auto count = static_cast<int>(values.size());
  if (current >= firstK && current < firstK + count) {
    drawing.add(Panel{columnOf(area, current), color::accent.faded(0.1), {}, 5});
  }
  drawing.add(Panel{{area.x, area.bottom() - 18, area.width, 1}, color::rule});

  std::optional<Vec> before;
  std::vector<Item> onTop;
  for (int k = firstK; const auto& value : values) {
    const float x = columnOf(area, k).center().x;
    const bool best = k == preferred;
    drawing.add(Text{{x, area.bottom() - 8},
                     std::to_string(k++),
                     best ? color::ink : color::muted,
                     Align::center,
                     best ? Font::smallBold : Font::small});
    if (!value) {
      drawing.add(Text{{x, area.bottom() - 28}, "–", color::muted, Align::center});
      before.reset();
      continue;
    }
    const double down = high > low ? (high - *value) / (high - low) : 0.5;
    const Vec at{x, area.y + 22 + static_cast<float>(down) * (area.height - 48)};
    if (before) drawing.add(Line{*before, at, color::accent, 2});
    before = at;
    onTop.emplace_back(Mark{at, 0, 3, color::accent});
    if (!best) continue;
    onTop.emplace_back(Mark{at, 0, 6.5, {}, color::ink, 1.5});
    const Align align = x < area.x + 30         ? Align::left
                        : x > area.right() - 30 ? Align::right
                                                : Align::center;
    const std::string figure = numbers.rounded({*value});
    const float width = 6.8F * figure.size();
    const float left = x - width * std::to_underlying(align) / 2;
    onTop.emplace_back(Panel{{left, at.y - 21, width, 14}, color::paper.faded(0.85), {}, 4});
    onTop.emplace_back(Text{at - Vec{0, 14}, figure, color::ink, align});
  }
  for (Item& item : onTop) drawing.add(std::move(item));
  return drawing;
}

}  // namespace clusterlab::app
