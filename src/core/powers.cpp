#include "core/powers.hpp"

#include <bit>
#include <cmath>
#include <numbers>

#include "core/simd.hpp"

namespace clusterlab {
namespace {

using LaneBits = xsimd::make_sized_batch_t<std::uint64_t, laneCount>;

constexpr int fractionBits = 52;
constexpr double exponentBias = 1023;
/// Adding this rounds a small number to a whole one, which then stands in the lowest bits.
constexpr double wholeShift = 0x1.8p52;

/// The even and the odd terms of Padé's e^r = (E + O) / (E − O) of degree 6. For |r| ≤ ln 2 / 2 it
/// is off by less than 1e-18.
constexpr std::array evenPadeTerms{1.0, 5.0 / 44, 1.0 / 792, 1.0 / 665280};
constexpr std::array oddPadeTerms{1.0 / 2, 1.0 / 66, 1.0 / 15840};

/// ln((1 + s) / (1 − s)) = s · Σ 2 / (2i + 1) · s^2i. For |s| ≤ 0.172, the rest is below 1e-17.
constexpr auto logarithmSeries = [] {
  std::array<double, 10> terms{};
  for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = 2 / static_cast<double>(2 * i + 1);
  return terms;
}();

/// Horner's rule over every `Step`th term from `First` on.
template <std::size_t First = 0, std::size_t Step = 1, std::size_t Count>
[[gnu::always_inline]] inline Lanes polynomialAt(Lanes x, const std::array<double, Count>& terms) {
  if constexpr (First + Step >= Count) {
    return {terms[First]};
  } else {
    return polynomialAt<First + Step, Step>(x, terms) * x + terms[First];
  }
}

/// From x = 2^n · f, with f between √½ and √2.
[[gnu::always_inline]] inline Lanes logarithmOf(Lanes x) {
  constexpr auto rootOfHalf = std::bit_cast<std::uint64_t>(std::numbers::sqrt2 / 2);
  constexpr auto upToOne = std::bit_cast<std::uint64_t>(1.0) - rootOfHalf;
  constexpr auto fractionMask = (std::uint64_t{1} << fractionBits) - 1;
  const LaneBits bits = xsimd::bitwise_cast<std::uint64_t>(x) + upToOne;
  const Lanes biased = xsimd::bitwise_cast<double>(bits >> fractionBits) | Lanes(wholeShift);
  const Lanes fraction = xsimd::bitwise_cast<double>((bits & fractionMask) + rootOfHalf);
  Lanes twos = biased - (wholeShift + exponentBias);
  twos -= Lanes(HUGE_VAL) & xsimd::bitwise_cast(x < Lanes(std::numeric_limits<double>::min()));
  twos += x & xsimd::bitwise_cast(x == Lanes(HUGE_VAL));
  const Lanes ratio = (fraction - 1) / (fraction + 1);
  const Lanes square = ratio * ratio;
  // Two short chains, so that the processor need not wait for one long one.
  const Lanes series = polynomialAt<0, 2>(square * square, logarithmSeries) +
                       polynomialAt<1, 2>(square * square, logarithmSeries) * square;
  return twos * std::numbers::ln2 + ratio * series;
}

/// 2^n · e^r with r = x − n · ln 2. The first part of ln 2 is so short that its product with n is
/// exact (Cody and Waite 1980).
[[gnu::always_inline]] inline Lanes exponentialOf(Lanes x) {
  constexpr double ln2Head = 0x1.62e42feep-1;
  constexpr double ln2Tail = 0x1.a39ef35793c76p-33;
  // At these ends the bits of 2^n are those of 0 and of infinity.
  x = xsimd::min(xsimd::max(x, Lanes(-exponentBias * ln2Head)),
                 Lanes((exponentBias + 1) * ln2Head));
  const Lanes biased = x * std::numbers::log2e + (wholeShift + exponentBias);
  const Lanes twos = biased - (wholeShift + exponentBias);
  const Lanes rest = (x - twos * ln2Head) - twos * ln2Tail;
  const Lanes even = polynomialAt(rest * rest, evenPadeTerms);
  const Lanes odd = polynomialAt(rest * rest, oddPadeTerms) * rest;
  const LaneBits power = xsimd::bitwise_cast<std::uint64_t>(biased) << fractionBits;
  return (even + odd) / (even - odd) * xsimd::bitwise_cast<double>(power);
}

}  // namespace

void exponentiate(double* values, int count) {
  forLanes(count,
           [=](int at) { exponentialOf(loadLanes(values + at)).store_unaligned(values + at); });
}

void raiseTo(double exponent, double* values, int count) {
  if (exponent == 2) {
    forLanes(count, [=](int at) {
      (loadLanes(values + at) * loadLanes(values + at)).store_unaligned(values + at);
    });
  } else if (exponent != 1) {
    forLanes(count, [=](int at) {
      (logarithmOf(loadLanes(values + at)) * exponent).store_unaligned(values + at);
    });
    exponentiate(values, count);
  }
}

}  // namespace clusterlab
