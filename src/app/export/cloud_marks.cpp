#include "app/export/cloud_marks.hpp"

#include <algorithm>

#include "app/plot/palette.hpp"

namespace clusterlab::app {
namespace {

/// Colours are kept in floats and multiplied by their opacity, so that faint dots add up.
class Raster {
 public:
  explicit Raster(Rect area)
      : corner_(area.corner()),
        width_(static_cast<int>(area.width * density)),
        height_(static_cast<int>(area.height * density)),
        sums_(width_ * height_) {}

  /// Paints what lies between two circles.
  void stamp(Vec at, float inner, float outer, Color color) {
    const Vec middle = (at - corner_) * density;
    const float reach = outer * density + 0.5F;
    const int left = std::max(0, static_cast<int>(middle.x - reach));
    const int right = std::min(width_ - 1, static_cast<int>(middle.x + reach));
    const int bottom = std::min(height_ - 1, static_cast<int>(middle.y + reach));
    const Sum paint{color.red * 1.F, color.green * 1.F, color.blue * 1.F, 255};
    for (int y = std::max(0, static_cast<int>(middle.y - reach)); y <= bottom; ++y) {
      for (int x = left; x <= right; ++x) {
        const Vec offset = Vec{x + 0.5F, y + 0.5F} - middle;
        const float distance = std::sqrt(offset.x * offset.x + offset.y * offset.y);
        const float inside = std::min(reach - distance, distance - inner * density + 0.5F);
        const float cover = std::clamp(inside, 0.F, 1.F) * color.alpha / 255;
        Sum& sum = sums_[y * width_ + x];
        for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += (paint[i] - sum[i]) * cover;
      }
    }
  }

  [[nodiscard]] Pixels pixels() const {
    Pixels result{width_, height_, std::vector<Color>(sums_.size())};
    std::ranges::transform(sums_, result.colors.begin(), [](const Sum& sum) {
      const float scale = sum[3] > 0 ? 255 / sum[3] : 0;
      const auto byte = [](float value) { return static_cast<std::uint8_t>(value + 0.25F); };
      return Color{byte(sum[0] * scale), byte(sum[1] * scale), byte(sum[2] * scale), byte(sum[3])};
    });
    return result;
  }

 private:
  using Sum = std::array<float, 4>;
  static constexpr float density = 2;

  Vec corner_;
  int width_;
  int height_;
  std::vector<Sum> sums_;
};

}  // namespace

std::vector<CloudMark> visibleMarks(const Cloud& cloud, Rect area) {
  const Rect near = area.inset(-3 * cloud.radius, -3 * cloud.radius);
  std::vector<CloudMark> marks;
  for (std::size_t index = 0; index < cloud.positions->size(); ++index) {
    const Vec at = cloud.offset + (*cloud.positions)[index] * cloud.scale;
    if (!near.contains(at)) continue;
    MarkStyle style = cloud.styles ? (*cloud.styles)[index] : MarkStyle{cloud.plain};
    style.color = style.color.faded(cloud.opacity);
    style.ringed = style.ringed && cloud.ringOpacity > 0;
    if (style.from != style.to || style.ringed) marks.push_back({at, style});
  }
  return marks;
}

Mark ringAround(const Cloud& cloud, Vec at) {
  const float width = cloud.radius > 3 ? 1.5F : 1;
  return {at, 0, cloud.radius * 1.5F + width * 2, {}, color::ink.faded(cloud.ringOpacity), width};
}

Image rasterised(const Cloud& cloud, const std::vector<CloudMark>& marks, Rect area) {
  Raster raster(area);
  for (const auto& [at, style] : marks) raster.stamp(at, -1, cloud.radius, style.color);
  for (const auto& [at, style] : marks) {
    if (!style.ringed) continue;
    const Mark ring = ringAround(cloud, at);
    const float half = ring.borderWidth / 2;
    raster.stamp(at, ring.radius - half, ring.radius + half, ring.border);
  }
  return {std::make_shared<const Pixels>(raster.pixels()), area};
}

}  // namespace clusterlab::app
