#include "core/rules/sketch.hpp"

#include <cmath>

namespace clusterlab::rules {
namespace {

constexpr int bitmapSide = glyphSide * blockSide;
// Of the digits in the data, in pixels.
constexpr double usualWidth = 20;
constexpr int usualInk = 300;

struct Bitmap {
  std::array<std::array<bool, bitmapSide>, bitmapSide> inked{};
  int ink = 0;
  double sumOfColumns = 0;

  void addLine(PenPoint from, PenPoint to, double radius) {
    const auto pixel = [](double place) {
      return std::clamp(static_cast<int>(place), 0, bitmapSide - 1);
    };
    const double right = to.x - from.x;
    const double down = to.y - from.y;
    const double squaredLength = std::max(right * right + down * down, 1e-12);
    const int lastRow = pixel(std::max(from.y, to.y) + radius);
    const int lastColumn = pixel(std::max(from.x, to.x) + radius);
    for (int row = pixel(std::min(from.y, to.y) - radius); row <= lastRow; ++row) {
      for (int column = pixel(std::min(from.x, to.x) - radius); column <= lastColumn; ++column) {
        if (inked[row][column]) continue;
        const double x = column + 0.5 - from.x;
        const double y = row + 0.5 - from.y;
        const double along = std::clamp((x * right + y * down) / squaredLength, 0.0, 1.0);
        if (std::hypot(x - along * right, y - along * down) > radius) continue;
        inked[row][column] = true;
        ++ink;
        sumOfColumns += column + 0.5;
      }
    }
  }
};

Bitmap bitmapOf(const Sketch& sketch, double penRadius) {
  const auto [left, right] = std::ranges::minmax(sketch, {}, &PenPoint::x);
  const auto [top, bottom] = std::ranges::minmax(sketch, {}, &PenPoint::y);
  const double width = std::max(right.x - left.x, 1e-9);
  // The wobble of a dash must not be blown up to the full height.
  const double tall = (bitmapSide - 2 * penRadius) / std::max(bottom.y - top.y, width / 2);
  const double wide = std::min(tall, (usualWidth - 2 * penRadius) / width);
  Bitmap bitmap;
  PenPoint last;
  for (const PenPoint& point : sketch) {
    const PenPoint next{bitmapSide / 2.0 + wide * (point.x - (left.x + right.x) / 2),
                        bitmapSide / 2.0 + tall * (point.y - (top.y + bottom.y) / 2)};
    bitmap.addLine(point.lands ? next : last, next, penRadius);
    last = next;
  }
  return bitmap;
}

}  // namespace

Glyph glyphOf(const Sketch& sketch) {
  // The pen's radius grows from 2 to 6 pixels, in quarters.
  Bitmap bitmap;
  for (int quarters = 8; quarters <= 24 && bitmap.ink < usualInk; ++quarters)
    bitmap = bitmapOf(sketch, quarters / 4.0);
  const auto shift =
      static_cast<int>(std::lround(bitmapSide / 2.0 - bitmap.sumOfColumns / bitmap.ink));
  Glyph glyph{};
  for (int row = 0; row < bitmapSide; ++row) {
    for (int column = 0; column < bitmapSide; ++column) {
      const int block = std::clamp(column + shift, 0, bitmapSide - 1) / blockSide;
      if (bitmap.inked[row][column]) ++glyph[row / blockSide * glyphSide + block];
    }
  }
  return glyph;
}

}  // namespace clusterlab::rules
