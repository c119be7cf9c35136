#pragma once

#include "app/plot/palette.hpp"

namespace clusterlab::ui {

using app::Align;
using app::Color;
using app::Font;
using app::Rect;
using app::Vec;

namespace color {
using app::color::accent;
using app::color::ink;
using app::color::muted;
using app::color::paper;
using app::color::rule;
inline constexpr Color accentDark = Color::hex(0x084E90);
inline constexpr Color accentPale = Color::hex(0xE4F0FC);
inline constexpr Color border = Color::hex(0xC3CAD6);
inline constexpr Color disabled = Color::hex(0xA3ABB9);
inline constexpr Color hover = Color::hex(0xF1F4F8);
inline constexpr Color note = Color::hex(0xFFF6DF);
inline constexpr Color success = Color::hex(0xE6F5EC);
inline constexpr Color alert = Color::hex(0xFDECEA);
inline constexpr Color alertBorder = Color::hex(0xC8372D);
}  // namespace color

inline constexpr float controlHeight = 34;
inline constexpr float cornerRadius = 7;
inline constexpr float gap = 6;
inline constexpr float padding = 16;

constexpr float lineHeightOf(Font font) { return sizeOf(font) + (sizeOf(font) > 12 ? 6 : 5); }

}  // namespace clusterlab::ui
