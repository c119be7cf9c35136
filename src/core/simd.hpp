#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <xsimd/xsimd.hpp>

#include "core/points.hpp"

namespace clusterlab {

/// Two lanes on every platform, so that sums have the same order everywhere.
inline constexpr int laneCount = 2;
using Lanes = xsimd::make_sized_batch_t<double, laneCount>;

/// One value for each of `tileRows` rows. Several vectors at once hide the latency of each.
inline constexpr int tileVectors = tileRows / laneCount;
using Tile = std::array<Lanes, tileVectors>;

inline Lanes loadLanes(const double* first) { return Lanes::load_unaligned(first); }

inline constexpr int wordBits = 64;

/// Bit i says whether `test(i)` holds, for i below `count`, which is at most `wordBits`. Acting on
/// the bits afterwards is much quicker than a branch, or a store, that waits for each test.
template <class Test>
[[gnu::always_inline]] inline std::uint64_t bitsWhere(int count, Test test) {
  std::uint64_t bits = 0;
#pragma GCC unroll 4
  for (int i = count - 1; i >= 0; --i) bits = 2 * bits + (test(i) ? 1 : 0);
  return bits;
}

/// Calls `body` with each offset at which the two lists of bytes differ, in rising order. It may
/// change them there.
template <class Body>
[[gnu::always_inline]] inline void forDifferences(const std::int8_t* one, const std::int8_t* other,
                                                  int count, Body body) {
  constexpr int width = 16;
  using Bytes = xsimd::make_sized_batch_t<std::int8_t, width>;
  const auto differingAt = [=](int at) -> std::uint64_t {
    return (Bytes::load_unaligned(one + at) != Bytes::load_unaligned(other + at)).mask();
  };
  for (int first = 0; first < count; first += wordBits) {
    std::uint64_t bits = 0;
    if (first + wordBits <= count) {
#pragma GCC unroll 4
      for (int part = 0; part < wordBits; part += width) bits |= differingAt(first + part) << part;
    } else if (count >= width) {
      for (int next = first; next < count; next += width) {
        // The last vector steps back to stay inside the lists.
        const int at = std::min(next, count - width);
        bits |= differingAt(at) >> (next - at) << (next - first);
      }
    } else {
      bits = bitsWhere(count, [=](int at) { return one[at] != other[at]; });
    }
    for (; bits != 0; bits &= bits - 1) body(first + std::countr_zero(bits));
  }
}

/// Calls `body` with the offset of each vector in `count` rows, rounded up to whole tiles.
template <class Body>
[[gnu::always_inline]] inline void forLanes(int count, Body body) {
  for (int first = 0; first < count; first += tileRows) {
#pragma GCC unroll 4
    for (int i = 0; i < tileVectors; ++i) body(first + i * laneCount);
  }
}

}  // namespace clusterlab
