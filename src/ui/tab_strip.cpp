#include "ui/tab_strip.hpp"

namespace clusterlab::ui {

std::optional<int> tabStrip(Context& context, Rect strip, const char* id,
                            const std::vector<const char*>& keys, int current) {
  Frame& frame = context.frame;
  frame.painter.draw(app::Panel{Rect(strip).cutBottom(1), color::rule});
  const auto list = frame.open({id, "tablist", context.text(id), strip});
  const auto textWidth = [&](const char* key, Font font) {
    return frame.painter.widthOf(context.text(key), boldOf(font));
  };
  const auto spareWith = [&](Font font) {
    float left = strip.width;
    for (const char* key : keys) left -= textWidth(key, font);
    return left / keys.size();
  };
  const Font font = spareWith(Font::body) < 10 ? Font::small : Font::body;
  const float spare = spareWith(font);
  std::optional<int> pressed;
  for (int index = 0; std::cmp_less(index, keys.size()); ++index) {
    const Rect area = strip.cutLeft(textWidth(keys[index], font) + spare);
    if (tab(frame, area, keys[index], context.text(keys[index]), font, index == current))
      pressed = index;
  }
  return pressed;
}

}  // namespace clusterlab::ui
