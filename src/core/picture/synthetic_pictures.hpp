#pragma once

#include <span>
#include <string_view>

#include "core/job.hpp"
#include "core/model.hpp"
#include "core/picture/picture.hpp"
#include "core/random.hpp"

namespace clusterlab::pictures {

/// In pixels from the bottom left corner.
struct Circle {
  double x = 0;
  double y = 0;
  double radius = 0;
};

using Circles = std::array<Circle, 3>;
/// Red, green and blue from 0 to 255, before noise and rounding.
using Paint = std::array<double, 3>;

/// A kind of synthetic picture.
struct Motif {
  std::string_view id;
  /// What there is to find in it, and how many.
  PrototypeShape shape = PrototypeShape::center;
  int k = 3;
  /// The standard deviation of each channel's noise.
  double noise = 0;
  Paint (*paintAt)(double x, double y, const Circles& layout) = nullptr;
};

std::span<const Motif> motifs();
const Motif* motifNamed(std::string_view id);

/// Three circles of which each overlaps the others. Every motif places its parts by them.
Circles layoutOf(Seed seed);

Task<Picture> paintMotif(const Motif& motif, Seed seed);

}  // namespace clusterlab::pictures
