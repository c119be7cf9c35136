#include "core/picture/cielab.hpp"

#include <algorithm>
#include <cmath>

namespace clusterlab::pictures {
namespace {

using Triple = std::array<double, 3>;
using Transform = std::array<Triple, 3>;

// Between linear sRGB and CIE XYZ.
constexpr Transform xyzOfLight{{{0.4124564, 0.3575761, 0.1804375},
                                {0.2126729, 0.7151522, 0.0721750},
                                {0.0193339, 0.1191920, 0.9503041}}};
constexpr Transform lightOfXyz{{{3.2404542, -1.5371385, -0.4985314},
                                {-0.9692660, 1.8760108, 0.0415560},
                                {0.0556434, -0.2040259, 1.0572252}}};
constexpr Triple whitePoint{0.95047, 1, 1.08883};

/// Below it, a straight line takes the place of the cube root.
constexpr double knee = 6.0 / 29;

double weighted(const Triple& weights, const Triple& values) {
  return weights[0] * values[0] + weights[1] * values[1] + weights[2] * values[2];
}

double lightOf(std::uint8_t channel) {
  static const auto table = [] {
    std::array<double, 256> lights{};
    for (int level = 0; level < 256; ++level) {
      const double share = level / 255.0;
      lights[level] = share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    }
    return lights;
  }();
  return table[channel];
}

std::uint8_t channelOf(double light) {
  const double share =
      light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
  // fmin and fmax also take care of a centre so far out that its light is no number.
  return static_cast<std::uint8_t>(std::lround(255 * std::fmin(std::fmax(share, 0), 1)));
}

}  // namespace

Cielab toCielab(Rgb rgb) {
  const Triple light{lightOf(rgb[0]), lightOf(rgb[1]), lightOf(rgb[2])};
  Triple roots{};
  for (int axis = 0; axis < 3; ++axis) {
    const double share = weighted(xyzOfLight[axis], light) / whitePoint[axis];
    roots[axis] =
        share > knee * knee * knee ? std::cbrt(share) : share / (3 * knee * knee) + 4.0 / 29;
  }
  return {116 * roots[1] - 16, 500 * (roots[0] - roots[1]), 200 * (roots[1] - roots[2])};
}

Rgb toRgb(const Cielab& color) {
  const double middle = (color[0] + 16) / 116;
  Triple xyz{middle + color[1] / 500, middle, middle - color[2] / 200};
  for (int axis = 0; axis < 3; ++axis) {
    const double root = xyz[axis];
    xyz[axis] =
        whitePoint[axis] * (root > knee ? root * root * root : 3 * knee * knee * (root - 4.0 / 29));
  }
  Rgb rgb{};
  for (int axis = 0; axis < 3; ++axis) rgb[axis] = channelOf(weighted(lightOfXyz[axis], xyz));
  return rgb;
}

}  // namespace clusterlab::pictures
