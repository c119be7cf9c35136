#pragma once

#include <vector>

#include "ui/painter.hpp"

namespace clusterlab::ui {

struct TextStyle {
  Font font = Font::body;
  Color color = color::ink;
};

/// A rich text broken into lines, with its top left corner at the origin.
struct TextLayout {
  std::vector<app::Text> runs;
  float width = 0;
  float height = 0;

  void draw(Painter& painter, Vec corner) const;
};

TextLayout layOutText(const Painter& painter, std::string_view rich, float width, TextStyle style);

}  // namespace clusterlab::ui
