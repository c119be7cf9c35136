#include "app/rules/glyph_drawing.hpp"

#include "app/plot/palette.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {
namespace {

/// Among the rules of its digit.
int placeOfRule(const rules::Rules& all, int index) {
  return index -
         static_cast<int>(std::ranges::find(all, all[index].conclusion, &rules::Rule::conclusion) -
                          all.begin());
}

std::string placeLetter(int place) {
  std::string letters = clusterLetter(place);
  for (char& letter : letters) letter = static_cast<char>(letter - 'A' + 'a');
  return letters;
}

}  // namespace

void drawGlyph(Drawing& drawing, Rect area, const rules::Glyph& glyph) {
  const float side = area.width / rules::glyphSide;
  for (int block = 0; block < rules::glyphBlocks; ++block) {
    if (glyph[block] < 0.1) continue;
    const int row = block / rules::glyphSide;
    drawing.add(Panel{{area.x + side * (block % rules::glyphSide), area.y + side * row, side, side},
                      color::ink.faded(std::min(glyph[block] / rules::fullBlock, 1.0))});
  }
  drawing.add(Panel{area, {}, color::rule});
}

std::string digitRuleName(const rules::Rules& all, int index) {
  return std::to_string(all[index].conclusion) + placeLetter(placeOfRule(all, index));
}

Drawing drawRuleGallery(Rect area, const rules::Rules& all,
                        std::span<const rules::Firing> firings) {
  constexpr float barRoom = 7;
  constexpr std::size_t framed = 3;
  int rows = 1;
  for (int index = 0; std::cmp_less(index, all.size()); ++index)
    rows = std::max(rows, placeOfRule(all, index) + 1);
  const Rect grid{area.x + 22, area.y + 22, area.width - 30, area.height - 26};
  const float across = grid.width / rules::digitCount;
  const float down = std::min(grid.height / rows, 1.2F * across + barRoom);
  const float side = std::max(std::floor(std::min(across, down - barRoom) * 0.9F), 2.F);
  const auto tileAt = [&](int digit, int place) {
    return Rect{std::round(grid.x + across * (digit + 0.5F) - side / 2),
                std::round(grid.y + down * place), side, side};
  };
  const auto tileOf = [&](int index) {
    return tileAt(all[index].conclusion, placeOfRule(all, index));
  };

  Drawing drawing{area};
  for (int digit = 0; digit < rules::digitCount; ++digit) {
    drawing.add(Text{{tileAt(digit, 0).center().x, area.y + 11},
                     std::to_string(digit),
                     color::ink,
                     Align::center,
                     Font::smallBold});
  }
  for (int place = 0; place < rows && down >= 12; ++place) {
    drawing.add(Text{{area.x + 12, tileAt(0, place).center().y},
                     placeLetter(place),
                     color::muted,
                     Align::center});
  }
  for (int index = 0; const rules::Rule& rule : all) {
    rules::Glyph centers{};
    std::ranges::transform(rule.sets, centers.begin(), &rules::FuzzySet::center);
    drawGlyph(drawing, tileOf(index++), centers);
  }
  for (std::size_t rank = 0; rank < firings.size(); ++rank) {
    const Rect tile = tileOf(firings[rank].rule);
    Rect bar{tile.x, tile.bottom() + 2, side, 4};
    drawing.add(Panel{bar, color::rule});
    bar.width *= static_cast<float>(firings[rank].strength);
    drawing.add(Panel{bar, rank < framed ? color::accent : color::unassigned});
    if (rank < framed)
      drawing.add(Panel{tile, color::accent.faded(rank == 0 ? 0.22 : 0.06), color::accent});
    if (rank == 0) drawing.add(Panel{tile.inset(-1, -1), {}, color::accent});
  }
  return drawing;
}

}  // namespace clusterlab::app
