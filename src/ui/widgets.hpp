#pragma once

// Every control and text goes through these: each paints itself and adds its node to the mirror.

#include <optional>
#include <string>
#include <vector>

#include "ui/frame.hpp"
#include "ui/text_layout.hpp"

namespace clusterlab::ui {

enum class Look : std::uint8_t { outlined, primary, quiet };

struct Button {
  std::string id;
  std::string label;
  std::optional<Icon> icon{};
  /// The label is then only the name and the tooltip.
  bool iconOnly = false;
  Look look = Look::outlined;
  bool enabled = true;
  /// Set for a button that stays down.
  std::optional<bool> pressed{};
  /// A fuller name for screen readers. It should contain the label.
  std::string name{};
  Align align = Align::center;
};

float widthOf(const Painter& painter, const Button& spec);
bool button(Frame& frame, Rect area, const Button& spec);
/// A button that the caller paints.
bool hotspot(Frame& frame, Rect area, const Button& spec);

bool tab(Frame& frame, Rect area, const std::string& id, const std::string& label, Font font,
         bool selected);
/// Flips `open`, and returns it.
bool disclosure(Frame& frame, Rect area, const std::string& id, const std::string& label,
                bool& open);
/// True when it is clicked.
bool checkbox(Frame& frame, Rect area, const std::string& id, const std::string& label,
              bool checked);

/// The index chosen.
std::optional<int> select(Frame& frame, Rect area, const std::string& id, const std::string& name,
                          std::vector<std::string> options, int current);

struct Slider {
  std::string id;
  std::string name;
  double value = 0;
  double least = 0;
  double most = 1;
  double step = 1;
  std::string valueText{};
  bool enabled = true;
  /// False if the caller paints it.
  bool painted = true;
};

std::optional<double> slider(Frame& frame, Rect area, const Slider& spec);

struct TextField {
  std::string id;
  std::string name;
  std::string value;
  /// Shown inside the field, before the text.
  std::string prefix{};
  bool readOnly = false;
};

/// The text, once the user has finished typing it.
std::optional<std::string> textField(Frame& frame, Rect area, const TextField& spec);

/// A label, and a whole number between a minus and a plus button. Returns the number wanted.
struct Counter {
  std::string id;
  std::string label;
  std::string lessName;
  std::string moreName;
  int value = 0;
  int least = 0;
  int most = 0;
};

std::optional<int> counter(Frame& frame, Rect area, const Counter& spec);

/// One line, cut short if need be.
void label(Frame& frame, Rect area, const std::string& text, TextStyle style = {},
           Align align = Align::left, std::string_view role = "text");
void heading(Frame& frame, Rect area, const std::string& text);
void paragraph(Frame& frame, Column& column, std::string_view rich, TextStyle style = {});
/// A paragraph on a tinted ground.
void note(Frame& frame, Column& column, std::string_view rich);
/// Good or bad news, which screen readers are told at once. Without words it takes no room.
void verdictBox(Frame& frame, Column& column, const std::string& id, std::string_view rich,
                bool good);
void progressBar(Frame& frame, Rect area, const std::string& name, double share);

}  // namespace clusterlab::ui
