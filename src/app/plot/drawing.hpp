#pragma once

// A plot or a chart as plain data, in screen coordinates and in the order of painting.

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "app/plot/geometry.hpp"

namespace clusterlab::app {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  static constexpr Color hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb), 255};
  }
  [[nodiscard]] constexpr Color faded(double opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(alpha * opacity)};
  }
};

/// A regular polygon, or a circle if it has no sides.
struct Outline {
  float sides = 0;
  /// Of the first corner, in turns clockwise from the top.
  float rotation = 0;
  /// From the middle to a corner, so that all shapes look about equally large.
  float reach = 1;
};

/// An index into `outlines`.
using Shape = std::uint8_t;
inline constexpr std::array<Outline, 7> outlines{{
    {0, 0, 1},
    {3, 0, 1.4F},
    {4, 0.125F, 1.27F},
    {4, 0, 1.3F},
    {3, 0.5F, 1.4F},
    {5, 0, 1.17F},
    {3, 0.25F, 1.4F},
}};

std::vector<Vec> cornersOf(Shape shape, Vec at, float radius);

/// One mark of a cloud, laid out as the GPU reads it.
struct MarkStyle {
  Color color;
  Shape shape = 0;
  bool ringed = false;
  /// The slice of a pie that is drawn, in 255ths of a turn.
  std::uint8_t from = 0;
  std::uint8_t to = 255;
};

using StylesPtr = std::shared_ptr<const std::vector<MarkStyle>>;

/// Many small marks. The arrays are shared, so that a renderer can keep them between frames.
struct Cloud {
  std::shared_ptr<const std::vector<Vec>> positions;
  /// One a position. If null, all are `plain`.
  StylesPtr styles;
  /// What the styles fade in from, or null.
  StylesPtr earlierStyles;
  Color plain;
  float fade = 1;
  /// On the screen, a position lies at offset + scale · position.
  Vec offset;
  float scale = 1;
  float radius = 4;
  float opacity = 1;
  float ringOpacity = 0;
};

struct Pixels {
  int width = 0;
  int height = 0;
  /// In rows from the top.
  std::vector<Color> colors;
};

struct Image {
  std::shared_ptr<const Pixels> pixels;
  Rect area;
  bool smooth = true;
};

/// Convex.
struct Polygon {
  std::vector<Vec> corners;
  Color fill;
};

struct Panel {
  Rect area;
  Color fill;
  Color border{};
  float rounding = 0;
};

struct Line {
  Vec from;
  Vec to;
  Color color;
  float width = 1;
  bool dashed = false;
};

struct Mark {
  Vec at;
  Shape shape = 0;
  float radius = 4;
  Color fill;
  Color border{};
  float borderWidth = 0;
};

enum class Align : std::uint8_t { left, center, right };
enum class Font : std::uint8_t { small, smallBold, body, bodyBold, title };

/// The size of the em, in CSS pixels.
constexpr float sizeOf(Font font) {
  return std::array<float, 5>{12, 12, 14, 14, 18}[std::to_underlying(font)];
}
constexpr Font boldOf(Font font) {
  if (font == Font::small) return Font::smallBold;
  return font == Font::body ? Font::bodyBold : font;
}

/// One line. `at` is at half its height.
struct Text {
  Vec at;
  std::string text;
  Color color;
  Align align = Align::left;
  Font font = Font::small;
};

using Item = std::variant<Polygon, Panel, Line, Mark, Text, Image, Cloud>;

struct Drawing {
  /// Nothing outside it is drawn.
  Rect area;
  std::vector<Item> items{};

  void add(Item item);
  /// Stops `clearance` short of both ends.
  void addArrow(Line line, float clearance = 0);
};

/// An image or a cloud at its place among the other drawing commands of a frame.
struct GpuItem {
  std::variant<Image, Cloud> item;
  /// A screen position lies at device pixel (position + shift) · pixelRatio.
  Vec shift;
  float pixelRatio = 1;
};

}  // namespace clusterlab::app
