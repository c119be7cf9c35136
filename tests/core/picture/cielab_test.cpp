#include "core/picture/cielab.hpp"

#include <catch_amalgamated.hpp>

namespace clusterlab::pictures {

TEST_CASE("CIELAB has the known values of the sRGB primaries and greys") {
  // As tabulated for D65 and the 2° observer. The dark grey lies on both straight pieces, where
  // L* = 903.3 · 10 / 255 / 12.92.
  const std::vector<std::pair<Rgb, Cielab>> known{
      {{255, 0, 0}, {53.24, 80.09, 67.20}},   {{0, 255, 0}, {87.73, -86.18, 83.18}},
      {{0, 0, 255}, {32.30, 79.19, -107.86}}, {{255, 255, 255}, {100, 0, 0}},
      {{128, 128, 128}, {53.59, 0, 0}},       {{10, 10, 10}, {2.74, 0, 0}}};
  for (const auto& [rgb, expected] : known) {
    for (int axis = 0; axis < 3; ++axis)
      CHECK(toCielab(rgb)[axis] == Catch::Approx(expected[axis]).margin(0.01));
    CHECK(toRgb(expected) == rgb);
  }
}

TEST_CASE("CIELAB colours outside of sRGB are cut off") {
  CHECK(toRgb({150, 0, 0}) == Rgb{255, 255, 255});
  CHECK(toRgb({-20, 0, 0}) == Rgb{0, 0, 0});
}

}  // namespace clusterlab::pictures
