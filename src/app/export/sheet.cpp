#include "app/export/sheet.hpp"

#include <algorithm>

#include "app/plot/palette.hpp"

namespace clusterlab::app {

float Sheet::pixelRatio() const {
  // Beyond 4, the font atlas would outgrow the textures of small devices.
  return std::clamp(std::ceil(2000 / std::max(paper.area.width, paper.area.height)), 1.F, 4.F);
}

Sheet sheetOf(Drawing figure, const std::string& title, float titleWidth) {
  Drawing paper{figure.area};
  if (!title.empty()) {
    constexpr float margin = 12;
    constexpr float titleHeight = 22;
    // A viewer without Inter takes a typeface that may run wider.
    const float overhang = std::max(0.F, std::ceil((1.08F * titleWidth - figure.area.width) / 2));
    paper.area = figure.area.inset(-margin - overhang, -margin);
    paper.area.y -= titleHeight;
    paper.area.height += titleHeight;
  }
  paper.add(Panel{paper.area, color::paper});
  if (!title.empty()) {
    paper.add(Text{{paper.area.center().x, paper.area.y + 18},
                   title,
                   color::ink,
                   Align::center,
                   Font::smallBold});
  }
  return {std::move(paper), std::move(figure)};
}

}  // namespace clusterlab::app
