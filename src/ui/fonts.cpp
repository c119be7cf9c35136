#include "ui/fonts.hpp"

#include <imgui_internal.h>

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
  if (std::exchange(pixelRatio_, pixelRatio) == pixelRatio && !incomplete()) {
    spare_.beginFrame();
    return;
  }
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  for (std::size_t index = 0; index < text_.size(); ++index) {
    const auto font = static_cast<Font>(index);
    text_[index] = addFont(boldOf(font) == font ? files_.bold : files_.regular,
                           sizeOf(font) * interHeight, textRanges.data(), pixelRatio);
  }
  icons_ = addFont(files_.icons, iconSize, iconRanges.data(), pixelRatio);
  spare_.reserve(atlas);
  atlas.Build();
}

const ImFont& Fonts::covering(std::string_view text, Font font) const {
  ImFont& face = *text_[std::to_underlying(font)];
  const char* const end = std::to_address(text.end());
  for (const char* next = std::to_address(text.begin()); next < end && !spare_.full();) {
    unsigned codePoint = static_cast<unsigned char>(*next);
    if (codePoint < 0x80) {
      ++next;
      continue;
    }
    next += ImTextCharFromUtf8(&codePoint, next, end);
    const auto character = static_cast<ImWchar>(codePoint);
    if (face.FindGlyphNoFallback(character) != nullptr) continue;
    spare_.add(face, character,
               files_.drawGlyph(character, sizeOf(font) * pixelRatio_, boldOf(font) == font));
  }
  return face;
}

}  // namespace clusterlab::ui
