#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace clusterlab::pictures {

/// Red, green and blue in sRGB.
using Rgb = std::array<std::uint8_t, 3>;

struct Pixel {
  Rgb rgb{};
  std::uint8_t alpha = 255;
};

/// Larger pictures are scaled down to this, so that a step shows its outcome at once.
inline constexpr int longestSide = 256;

struct Picture {
  int width = 0;
  int height = 0;
  /// In rows from the top.
  std::vector<Pixel> pixels{};
  /// The size of the file that it was scaled down from, or zeros.
  int fullWidth = 0;
  int fullHeight = 0;
};

using PicturePtr = std::shared_ptr<const Picture>;

}  // namespace clusterlab::pictures
