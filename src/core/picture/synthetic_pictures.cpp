#include "core/picture/synthetic_pictures.hpp"

namespace clusterlab::pictures {
namespace {

constexpr int motifWidth = 160;
constexpr int motifHeight = 120;

Paint mixed(Paint under, const Paint& over, double share) {
  for (int channel = 0; channel < 3; ++channel)
    under[channel] += std::clamp(share, 0.0, 1.0) * (over[channel] - under[channel]);
  return under;
}

/// `depth` is how far inside the shape the pixel's middle lies.
Paint covered(const Paint& under, const Paint& over, double depth) {
  return mixed(under, over, depth + 0.5);
}

double depthIn(const Circle& circle, double x, double y) {
  return circle.radius -
         std::sqrt((x - circle.x) * (x - circle.x) + (y - circle.y) * (y - circle.y));
}

Paint paintLandscape(double x, double y, const Circles& layout) {
  const auto wave = [&](int index, double length) {
    return std::sin((x + 9 * layout[index].x) / length);
  };
  Paint paint = mixed({250, 205, 160}, {55, 120, 215}, (y - 52) / 62);
  paint = covered(paint, {255, 215, 50}, depthIn({layout[0].x / 2 + 80, 92, 13}, x, y));
  paint = covered(paint, mixed({75, 70, 120}, {150, 140, 185}, (y - 45) / 35),
                  66 + 10 * wave(0, 15) + 3 * wave(1, 5) - y);
  paint =
      covered(paint, mixed({30, 95, 50}, {125, 180, 70}, (y - 15) / 35), 44 + 5 * wave(1, 24) - y);
  paint = covered(paint, mixed({190, 140, 50}, {235, 200, 105}, x / motifWidth),
                  17 + 6 * wave(2, 30) - y);
  const double aside = std::abs(x - layout[2].x / 2 - 10);
  paint = covered(paint, {240, 235, 225}, std::min(12 - aside, 7 - std::abs(y - 31)));
  return covered(paint, {200, 45, 40}, std::min(y - 38, 0.7 * (53 - aside - y)));
}

/// Each disc is a filter that takes away one primary colour, so its whole outline shows.
Paint paintDiscs(double x, double y, const Circles& layout) {
  Paint paint{};
  for (int index = 0; index < 3; ++index)
    paint[index] = 225 - 115 * std::clamp(depthIn(layout[index], x, y) + 0.5, 0.0, 1.0);
  return paint;
}

Paint paintTriangle(double x, double y, const Circles& layout) {
  // The corners are the circles' centres, pushed outwards.
  constexpr double enlargement = 2.2;
  const double across = (x - motifWidth / 2.0) / enlargement + motifWidth / 2.0;
  const double up = (y - motifHeight / 2.0) / enlargement + motifHeight / 2.0;
  double depth = HUGE_VAL;
  for (int index = 0; index < 3; ++index) {
    const Circle& from = layout[index];
    const Circle& to = layout[(index + 1) % 3];
    const double left = (to.x - from.x) * (up - from.y) - (to.y - from.y) * (across - from.x);
    depth = std::min(depth, enlargement * left / std::hypot(to.x - from.x, to.y - from.y));
  }
  return covered({225, 225, 215}, {215, 120, 70}, depth);
}

constexpr std::array motifTable{
    Motif{"landscape", PrototypeShape::center, 5, 2, paintLandscape},
    Motif{"discs", PrototypeShape::ring, 3, 16, paintDiscs},
    Motif{"triangle", PrototypeShape::segment, 3, 16, paintTriangle},
};

}  // namespace

std::span<const Motif> motifs() { return motifTable; }

const Motif* motifNamed(std::string_view id) {
  const auto found = std::ranges::find(motifs(), id, &Motif::id);
  return found == motifs().end() ? nullptr : &*found;
}

Circles layoutOf(Seed seed) {
  Random random(seed);
  double angle = random.angle();
  Circles circles;
  for (Circle& circle : circles) {
    angle += 2 * std::numbers::pi / 3;
    const double outwards = random.uniform(16, 24);
    circle = {motifWidth / 2.0 + outwards * std::cos(angle),
              motifHeight / 2.0 + outwards * std::sin(angle), random.uniform(23, 33)};
  }
  return circles;
}

Task<Picture> paintMotif(const Motif& motif, Seed seed) {
  const Circles layout = layoutOf(seed);
  Random random(~seed);
  Picture picture{motifWidth, motifHeight};
  for (int row = 0; row < motifHeight; ++row) {
    for (int column = 0; column < motifWidth; ++column) {
      const Paint paint = motif.paintAt(column + 0.5, motifHeight - row - 0.5, layout);
      Rgb& rgb = picture.pixels.emplace_back().rgb;
      for (int channel = 0; channel < 3; ++channel) {
        const double level = paint[channel] + motif.noise * random.normal();
        rgb[channel] = static_cast<std::uint8_t>(std::clamp(level + 0.5, 0.0, 255.0));
      }
    }
    co_await Work{std::int64_t{400} * motifWidth};
  }
  co_return picture;
}

}  // namespace clusterlab::pictures
