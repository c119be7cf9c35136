#include "core/picture/edge_points.hpp"

#include <cmath>

#include "core/picture/cielab.hpp"

namespace clusterlab::pictures {
namespace {

/// L*, a* and b* times the opacity, so that hidden colours make no edges, and the opacity itself.
using Channels = std::array<float, 4>;

template <class Cell>
struct Raster {
  int width = 0;
  int height = 0;
  std::vector<Cell> cells = std::vector<Cell>(static_cast<std::size_t>(width) * height);

  /// Past the border, the border repeats.
  [[nodiscard]] const Cell& at(int x, int y) const {
    return cells[std::clamp(y, 0, height - 1) * width + std::clamp(x, 0, width - 1)];
  }
};

struct Slope {
  float right = 0;
  float down = 0;
  float steepness = 0;
};

template <class Cell, class Rule>
Task<Raster<Cell>> rasterOf(int width, int height, Rule cellAt) {
  Raster<Cell> raster{width, height};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) raster.cells[y * width + x] = cellAt(x, y);
    co_await Work{conversionWork * width};
  }
  co_return raster;
}

Channels channelsOf(Pixel pixel) {
  const Cielab color = toCielab(pixel.rgb);
  const double opacity = pixel.alpha / 255.0;
  return {static_cast<float>(opacity * color[0]), static_cast<float>(opacity * color[1]),
          static_cast<float>(opacity * color[2]), static_cast<float>(opacity * 100)};
}

/// Along one direction, with binomial weights: a Gaussian with σ = 1.2 pixels.
Task<Raster<Channels>> blurred(Raster<Channels> sharp, int right, int down) {
  static constexpr std::array<float, 7> weights{1, 6, 15, 20, 15, 6, 1};
  co_return co_await rasterOf<Channels>(sharp.width, sharp.height, [&](int x, int y) {
    Channels sum{};
    for (int tap = -3; tap <= 3; ++tap) {
      const Channels& cell = sharp.at(x + tap * right, y + tap * down);
      for (int channel = 0; channel < 4; ++channel)
        sum[channel] += weights[tap + 3] / 64 * cell[channel];
    }
    return sum;
  });
}

/// That of the channel which changes most.
Slope slopeAt(const Raster<Channels>& smooth, int x, int y) {
  Slope steepest;
  for (int channel = 0; channel < 4; ++channel) {
    const float right = (smooth.at(x + 1, y)[channel] - smooth.at(x - 1, y)[channel]) / 2;
    const float down = (smooth.at(x, y + 1)[channel] - smooth.at(x, y - 1)[channel]) / 2;
    const float steepness = std::sqrt(right * right + down * down);
    if (steepness > steepest.steepness) steepest = {right, down, steepness};
  }
  return steepest;
}

/// An edge must stand out from the noise, which the median measures, and beside the strongest edge.
float edgeThreshold(const Raster<Slope>& slopes) {
  constexpr float barelyVisible = 1;
  constexpr int binsPerUnit = 20;
  std::vector<int> counts(std::size_t{150} * binsPerUnit);
  float strongest = 0;
  for (const Slope& slope : slopes.cells) {
    strongest = std::max(strongest, slope.steepness);
    ++counts[std::min(static_cast<std::size_t>(slope.steepness * binsPerUnit), counts.size() - 1)];
  }
  int bin = 0;
  for (std::size_t below = 0; 2 * below < slopes.cells.size(); ++bin) below += counts[bin];
  const float median = static_cast<float>(bin) / binsPerUnit;
  return std::max({barelyVisible, std::min(3 * median, strongest / 2), strongest / 4});
}

}  // namespace

Task<Matrix> edgePoints(const Picture& picture) {
  const int width = picture.width;
  const int height = picture.height;
  auto colors = co_await rasterOf<Channels>(
      width, height, [&](int x, int y) { return channelsOf(picture.pixels[y * width + x]); });
  colors = co_await blurred(std::move(colors), 1, 0);
  colors = co_await blurred(std::move(colors), 0, 1);
  const auto slopes =
      co_await rasterOf<Slope>(width, height, [&](int x, int y) { return slopeAt(colors, x, y); });
  const float threshold = edgeThreshold(slopes);

  std::vector<double> found;
  for (int y = 1; y < height - 1; ++y) {
    for (int x = 1; x < width - 1; ++x) {
      const Slope& own = slopes.at(x, y);
      if (own.steepness < threshold) continue;
      const int right = int{std::abs(own.right) >= std::abs(own.down)};
      const int down = 1 - right;
      const double before = own.steepness - slopes.at(x - right, y - down).steepness;
      const double after = own.steepness - slopes.at(x + right, y + down).steepness;
      if (before <= 0 || after < 0) continue;
      // The top of the parabola through the three values.
      const double shift = std::round(50 * (before - after) / (before + after)) / 100;
      found.push_back(x + 0.5 + shift * right);
      found.push_back(height - (y + 0.5 + shift * down));
    }
    co_await Work{std::int64_t{20} * width};
  }
  Matrix points(found.size() / 2, 2);
  std::ranges::copy(found, points.data());
  co_return points;
}

}  // namespace clusterlab::pictures
