#pragma once

#include <imgui.h>

#include <map>
#include <string>

#include "ui/icons.hpp"
#include "ui/theme.hpp"

namespace clusterlab::ui {

struct FontFiles {
  std::string regular;
  std::string bold;
  std::string icons;
  /// Each icon's character, by name.
  std::map<std::string, std::string, std::less<>> iconCharacters;
};

/// The fonts, rasterised for one pixel ratio.
class Fonts {
 public:
  explicit Fonts(FontFiles files) : files_(std::move(files)) {}

  /// Rebuilds Dear ImGui's atlas if the ratio has changed. Call it between frames.
  void prepare(float pixelRatio);

  [[nodiscard]] const ImFont& operator[](Font font) const {
    return *text_[std::to_underlying(font)];
  }
  [[nodiscard]] const ImFont& icons() const { return *icons_; }
  [[nodiscard]] const std::string& characterOf(Icon icon) const {
    return files_.iconCharacters.find(icon.name)->second;
  }

 private:
  FontFiles files_;
  float pixelRatio_ = 0;
  std::array<ImFont*, 5> text_{};
  ImFont* icons_ = nullptr;
};

}  // namespace clusterlab::ui
