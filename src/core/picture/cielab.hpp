#pragma once

// CIE 1976 L*a*b* under D65, in which distances follow perceived differences of colour.

#include "core/picture/picture.hpp"

namespace clusterlab::pictures {

/// Lightness from 0 to 100, green to red, and blue to yellow.
using Cielab = std::array<double, 3>;

Cielab toCielab(Rgb rgb);
/// A channel outside of sRGB is cut off.
Rgb toRgb(const Cielab& color);

/// The effort of one conversion.
inline constexpr std::int64_t conversionWork = 150;

}  // namespace clusterlab::pictures
