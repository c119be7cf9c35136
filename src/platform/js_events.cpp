#include "platform/js_events.hpp"

#include <algorithm>

namespace clusterlab::platform {
namespace {

template <class Kind>
Kind kindNamed(const std::string& name, std::initializer_list<std::string_view> names) {
  return static_cast<Kind>(std::ranges::find(names, name) - names.begin());
}

}  // namespace

ui::Event readEvent(const emscripten::val& event) {
  const auto text = [&](const char* key) { return event[key].as<std::string>(); };
  const auto flag = [&](const char* key) { return event[key].isTrue(); };
  const auto at = [&] { return app::Vec{event["x"].as<float>(), event["y"].as<float>()}; };
  const std::string type = text("type");
  if (type == "pointer") {
    return ui::PointerEvent{
        kindNamed<ui::PointerEvent::Kind>(text("kind"), {"down", "move", "up", "cancel", "leave"}),
        event["pointer"].as<int>(), at(), flag("touch"), flag("pans")};
  }
  if (type == "control") {
    return ui::ControlEvent{
        text("id"),
        kindNamed<ui::ControlEvent::Kind>(text("kind"), {"activate", "input", "commit", "submit"}),
        text("value")};
  }
  if (type == "focus") return ui::FocusEvent{text("id"), flag("byKeyboard")};
  if (type == "hover") return ui::HoverEvent{text("id")};
  if (type == "scroll") return ui::ScrollEvent{text("id"), at()};
  if (type == "zoom") return ui::ZoomEvent{at(), event["factor"].as<double>()};
  if (type == "key") return ui::KeyEvent{text("key"), flag("command"), flag("shift")};
  return ui::NewsEvent{text("topic"), text("text")};
}

}  // namespace clusterlab::platform
