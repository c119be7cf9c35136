#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace clusterlab {

using Seed = std::uint32_t;

/// SplitMix64 (Steele, Lea and Flood 2014). Saved links replay these numbers: they must not change.
class Random {
 public:
  explicit Random(Seed seed) : state_(seed) {}

  std::uint64_t bits() {
    state_ += 0x9E3779B97F4A7C15U;
    return mix(state_);
  }

  /// Scrambles one to one, so that every bit of the input affects every bit of the result.
  static std::uint64_t mix(std::uint64_t mixed) {
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
  }

  /// In [0, 1).
  double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  /// In [0, count).
  int below(int count) { return static_cast<int>(uniform() * count); }
  double angle() { return 2 * std::numbers::pi * uniform(); }

  /// Standard normal, by Box and Muller's transform.
  double normal() {
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(angle());
  }

 private:
  std::uint64_t state_;
};

}  // namespace clusterlab
