#pragma once

#include <imgui.h>

#include <map>
#include <string>

#include "ui/icons.hpp"
#include "ui/spare_glyphs.hpp"
#include "ui/theme.hpp"

namespace clusterlab::ui {

struct FontFiles {
  std::string regular;
  std::string bold;
  std::string icons;
  /// Each icon's character, by name.
  std::map<std::string, std::string, std::less<>> iconCharacters;
  DrawGlyph drawGlyph;
};

/// The fonts, rasterised for one pixel ratio.
class Fonts {
 public:
  explicit Fonts(FontFiles files) : files_(std::move(files)) {}

  /// Rebuilds Dear ImGui's atlas if the ratio has changed or it is too small. Call it between
  /// frames.
  void prepare(float pixelRatio);

  /// Whether the last frame lacked a character that the next will have.
  [[nodiscard]] bool incomplete() const { return spare_.wantsRoom(); }

  /// The font, with the characters of `text` added where it lacks them.
  [[nodiscard]] const ImFont& covering(std::string_view text, Font font) const;
  [[nodiscard]] const ImFont& icons() const { return *icons_; }
  [[nodiscard]] const std::string& characterOf(Icon icon) const {
    return files_.iconCharacters.find(icon.name)->second;
  }

 private:
  FontFiles files_;
  float pixelRatio_ = 0;
  std::array<ImFont*, 5> text_{};
  ImFont* icons_ = nullptr;
  mutable SpareGlyphs spare_;
};

}  // namespace clusterlab::ui
