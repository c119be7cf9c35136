#include "ui/spare_glyphs.hpp"

#include <algorithm>

namespace clusterlab::ui {
namespace {

/// The narrowest atlas is 512 pixels wide.
constexpr int spareWidth = 500;
constexpr int leastSpareHeight = 256;
constexpr int mostSpareHeight = 2048;

}  // namespace

void SpareGlyphs::reserve(ImFontAtlas& atlas) {
  const int height = full_ ? std::clamp(2 * height_, leastSpareHeight, mostSpareHeight) : height_;
  *this = {};
  height_ = height;
  area_ = atlas.AddCustomRectRegular(spareWidth, height_);
}

bool SpareGlyphs::wantsRoom() const { return full_ && (stale_ || height_ < mostSpareHeight); }

void SpareGlyphs::add(ImFont& font, ImWchar character, const GlyphImage& image) {
  if (x_ + image.width > spareWidth) {
    x_ = 0;
    y_ += std::exchange(rowHeight_, 0);
  }
  full_ = image.width > spareWidth || y_ + image.height > height_;
  if (full_) return;

  ImFontAtlas& atlas = *font.ContainerAtlas;
  const ImFontAtlasCustomRect& area = *atlas.GetCustomRectByIndex(area_);
  const int left = area.X + x_;
  const int top = area.Y + y_;
  for (int row = 0; row < image.height; ++row) {
    for (int column = 0; column < image.width; ++column) {
      atlas.TexPixelsAlpha8[(top + row) * atlas.TexWidth + left + column] =
          image.rgba[4 * (row * image.width + column) + 3];
    }
  }
  const float y = font.Ascent + image.top;
  const ImVec2 scale = atlas.TexUvScale;
  font.AddGlyph(nullptr, character, image.left, y, image.left + image.width, y + image.height,
                left * scale.x, top * scale.y, (left + image.width) * scale.x,
                (top + image.height) * scale.y, image.advance);
  font.BuildLookupTable();
  // The renderer takes this as the sign of a changed atlas.
  atlas.SetTexID(nullptr);
  x_ += image.width;
  rowHeight_ = std::max(rowHeight_, image.height);
}

}  // namespace clusterlab::ui
