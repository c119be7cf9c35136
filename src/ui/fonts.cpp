#include "ui/fonts.hpp"

namespace clusterlab::ui {
namespace {

/// Dear ImGui sizes a font from ascender to descender, which for Inter is this many ems.
constexpr float interHeight = 1.21F;
constexpr float iconSize = 17;

// The files are cut down to the characters that the page needs, so these can be generous.
constexpr std::array<ImWchar, 5> textRanges{0x20, 0x3FF, 0x2000, 0x27FF, 0};
constexpr std::array<ImWchar, 3> iconRanges{0xE000, 0xEFFF, 0};

ImFont* addFont(std::string& file, float pixels, const ImWchar* ranges, float pixelRatio) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = pixelRatio < 2 ? 3 : 1;
  config.RasterizerMultiply = pixelRatio < 2 ? 1.12F : 1;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()),
                                                    pixels * pixelRatio, &config, ranges);
}

}  // namespace

void Fonts::prepare(float pixelRatio) {
  if (std::exchange(pixelRatio_, pixelRatio) == pixelRatio) return;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  for (std::size_t index = 0; index < text_.size(); ++index) {
    const auto font = static_cast<Font>(index);
    text_[index] = addFont(boldOf(font) == font ? files_.bold : files_.regular,
                           sizeOf(font) * interHeight, textRanges.data(), pixelRatio);
  }
  icons_ = addFont(files_.icons, iconSize, iconRanges.data(), pixelRatio);
  atlas.Build();
}

}  // namespace clusterlab::ui
