#pragma once

// What the browser reports. Ids are those of the mirror's nodes.

#include <string>
#include <variant>

#include "core/input/value.hpp"
#include "ui/theme.hpp"

namespace clusterlab::ui {

struct ControlEvent {
  enum class Kind : std::uint8_t { activate, input, commit, submit };
  std::string id;
  Kind kind{};
  std::string value;
};

struct FocusEvent {
  std::string id;
  bool byKeyboard = false;
};

struct HoverEvent {
  std::string id;
};

struct ScrollEvent {
  std::string id;
  Vec offset;
};

/// On a plot.
struct PointerEvent {
  enum class Kind : std::uint8_t { down, move, up, cancel, leave };
  Kind kind{};
  int pointer = 0;
  Vec at;
  bool touch = false;
  /// Any button but the main one.
  bool pans = false;
};

struct ZoomEvent {
  Vec at;
  double factor = 1;
};

struct KeyEvent {
  /// As KeyboardEvent.key has it.
  std::string key;
  /// Ctrl or Command.
  bool command = false;
  bool shift = false;
};

/// A setting of the address, the answer to a request, or a change around the page.
struct NewsEvent {
  std::string topic;
  std::string text;
};

using Event = std::variant<ControlEvent, FocusEvent, HoverEvent, ScrollEvent, PointerEvent,
                           ZoomEvent, KeyEvent, NewsEvent>;

/// Something that only the browser can do. web/page/requests.ts lists the names.
struct Request {
  std::string_view name;
  std::string text{};
  /// The end of a file's name, or the key of what is copied.
  std::string subject{};
  Value data{};
};

}  // namespace clusterlab::ui
