#pragma once

#include <imgui.h>

#include <functional>
#include <string>

namespace clusterlab::ui {

struct GlyphImage {
  /// From the pen's place on the baseline to the top left corner.
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  float advance = 0;
  std::string rgba;
};

/// Draws a character in a font of the system, `pixels` to the em.
using DrawGlyph = std::function<GlyphImage(int codePoint, float pixels, bool bold)>;

/// A corner of the font atlas for the characters in users' text that the page's own fonts lack.
class SpareGlyphs {
 public:
  /// Call it on a cleared atlas, before that is built.
  void reserve(ImFontAtlas& atlas);
  /// Does nothing if there is no room, and `wantsRoom` then says whether a new atlas would help.
  void add(ImFont& font, ImWchar character, const GlyphImage& image);
  void beginFrame() { stale_ = x_ > 0 || y_ > 0; }

  [[nodiscard]] bool full() const { return full_; }
  [[nodiscard]] bool wantsRoom() const;

 private:
  int area_ = 0;
  /// Most pages never need any.
  int height_ = 1;
  int x_ = 0;
  int y_ = 0;
  int rowHeight_ = 0;
  bool full_ = false;
  /// Whether earlier frames have left glyphs here, which may no longer be on screen.
  bool stale_ = false;
};

}  // namespace clusterlab::ui
