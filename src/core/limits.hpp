#pragma once

namespace clusterlab::limits {

inline constexpr int points = 2'000'000;
inline constexpr int columns = 256;
inline constexpr int values = 20'000'000;
inline constexpr int clusters = 32;
inline constexpr int iterations = 100'000;

// Squares of differences must neither overflow nor vanish.
inline constexpr double magnitude = 1e100;
inline constexpr double smallestExtent = 1e-100;

}  // namespace clusterlab::limits
