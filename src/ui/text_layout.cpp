#include "ui/text_layout.hpp"

#include <ranges>

#include "core/text/catalog.hpp"

namespace clusterlab::ui {
namespace {

/// Each run begins on a whole pixel, which would space single words unevenly.
void joinRuns(std::vector<app::Text>& runs) {
  std::vector<app::Text> joined;
  for (app::Text& run : runs) {
    if (!joined.empty() && joined.back().at.y == run.at.y && joined.back().font == run.font) {
      joined.back().text += " " + run.text;
    } else {
      joined.push_back(std::move(run));
    }
  }
  runs = std::move(joined);
}

/// A word that is wider than a line, as a whole sentence is in Chinese, counts as several.
std::vector<std::string_view> wordsOf(const Painter& painter, std::string_view line, Font font,
                                      float width) {
  std::vector<std::string_view> words;
  for (const auto part : std::views::split(line, ' ')) {
    std::string_view word(part);
    const bool tooWide = painter.widthOf(withoutEmphasis(std::string(word)), font) > width + 0.5F;
    for (std::size_t size = 0;
         tooWide && (size = painter.fitting(word, font, width)) > 0 && size < word.size();) {
      words.push_back(word.substr(0, size));
      word.remove_prefix(size);
    }
    words.push_back(word);
  }
  return words;
}

}  // namespace

void TextLayout::draw(Painter& painter, Vec corner) const {
  for (app::Text run : runs) {
    run.at = run.at + corner;
    painter.draw(run);
  }
}

TextLayout layOutText(const Painter& painter, std::string_view rich, float width, TextStyle style) {
  const float lineHeight = lineHeightOf(style.font);
  TextLayout layout{.height = lineHeight};
  float x = 0;
  bool bold = false;
  for (const auto line : std::views::split(rich, '\n')) {
    if (x > 0) layout.height += lineHeight;
    x = 0;
    for (const std::string_view word :
         wordsOf(painter, std::string_view(line), style.font, width)) {
      const std::size_t firstRun = layout.runs.size();
      float wordWidth = 0;
      for (bool first = true; const auto part : std::views::split(word, emphasisMark)) {
        if (!std::exchange(first, false)) bold = !bold;
        if (part.empty()) continue;
        const Font font = bold ? boldOf(style.font) : style.font;
        const std::string text = painter.fitted({part.begin(), part.end()}, font, width);
        layout.runs.push_back({{wordWidth, 0}, text, style.color, Align::left, font});
        wordWidth += painter.widthOf(text, font);
      }
      if (x > 0 && x + wordWidth > width) {
        x = 0;
        layout.height += lineHeight;
      }
      for (app::Text& run : std::span(layout.runs).subspan(firstRun)) {
        run.at = run.at + Vec{x, layout.height - lineHeight / 2};
      }
      layout.width = std::max(layout.width, x + wordWidth);
      x += wordWidth + painter.widthOf(" ", bold ? boldOf(style.font) : style.font);
    }
  }
  joinRuns(layout.runs);
  return layout;
}

}  // namespace clusterlab::ui
