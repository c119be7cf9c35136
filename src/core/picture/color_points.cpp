#include "core/picture/color_points.hpp"

#include "core/picture/cielab.hpp"

namespace clusterlab::pictures {

std::vector<int> visiblePixels(const Picture& picture) {
  std::vector<int> visible;
  for (int index = 0; std::cmp_less(index, picture.pixels.size()); ++index) {
    if (picture.pixels[index].alpha >= 128) visible.push_back(index);
  }
  return visible;
}

Task<Matrix> colorPoints(const Picture& picture) {
  const std::vector<int> visible = visiblePixels(picture);
  Matrix points(visible.size(), 3);
  for (const Rows rows : Blocks{static_cast<int>(visible.size())}) {
    for (int row = rows.begin; row < rows.end(); ++row) {
      std::ranges::copy(toCielab(picture.pixels[visible[row]].rgb), &points(row, 0));
    }
    co_await Work{conversionWork * rows.count};
  }
  co_return points;
}

}  // namespace clusterlab::pictures
