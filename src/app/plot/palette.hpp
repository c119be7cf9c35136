#pragma once

#include "app/plot/drawing.hpp"
#include "core/distance.hpp"

namespace clusterlab::app {

namespace color {
inline constexpr Color paper = Color::hex(0xFFFFFF);
inline constexpr Color ink = Color::hex(0x1B2230);
inline constexpr Color muted = Color::hex(0x566074);
inline constexpr Color rule = Color::hex(0xDDE2EA);
inline constexpr Color accent = Color::hex(0x0B62B3);
inline constexpr Color unassigned = Color::hex(0x7C8596);
}  // namespace color

/// After Okabe and Ito's palette for colour-blind readers, darkened to 3:1 against white. With 8
/// colours and 7 shapes, no two of 32 clusters look the same.
inline constexpr std::array clusterColors{
    Color::hex(0x0072B2), Color::hex(0xD55E00), Color::hex(0x009E73), Color::hex(0xB0569B),
    Color::hex(0xB88400), Color::hex(0x33302E), Color::hex(0x2F9BD6), Color::hex(0x882255)};

inline Color clusterColor(int id) {
  return id < 0 ? color::unassigned : clusterColors[id % clusterColors.size()];
}

inline Shape clusterShape(int id) { return id < 0 ? 0 : id % outlines.size(); }

/// The clusters' colours, mixed by one row of memberships.
inline Color blend(const Block& shares, int row, const Model& model) {
  std::array<double, 3> sums{};
  double total = 1e-300;
  for (int index = 0; index < model.size(); ++index) {
    const Color own = clusterColor(model.ids[index]);
    const double share = shares(row, index);
    sums[0] += share * own.red;
    sums[1] += share * own.green;
    sums[2] += share * own.blue;
    total += share;
  }
  const auto channel = [&](int i) { return static_cast<std::uint8_t>(sums[i] / total); };
  return {channel(0), channel(1), channel(2), 255};
}

inline Mark clusterMark(int id, Vec at, float radius) {
  return {at, clusterShape(id), radius, clusterColor(id)};
}

}  // namespace clusterlab::app
