#include "ui/tab_strip.hpp"

namespace clusterlab::ui {

std::optional<int> tabStrip(Context& context, Rect strip, const char* id,
                            const std::vector<const char*>& keys, int current) {
  Frame& frame = context.frame;
  frame.painter.draw(app::Panel{Rect(strip).cutBottom(1), color::rule});
  const auto list = frame.open({id, "tablist", context.text(id), strip});
  const auto textWidth = [&](const char* key) {
    return frame.painter.widthOf(context.text(key), Font::bodyBold);
  };
  float spare = strip.width;
  for (const char* key : keys) spare -= textWidth(key);
  std::optional<int> pressed;
  for (int index = 0; std::cmp_less(index, keys.size()); ++index) {
    const Rect area = strip.cutLeft(textWidth(keys[index]) + spare / keys.size());
    if (tab(frame, area, keys[index], context.text(keys[index]), index == current)) pressed = index;
  }
  return pressed;
}

}  // namespace clusterlab::ui
