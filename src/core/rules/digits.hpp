#pragma once

// The optical digits of Alpaydin and Kaynak: bitmaps of 32 × 32, counted in blocks of 4 × 4.

#include "core/input/value.hpp"
#include "core/model.hpp"

namespace clusterlab::rules {

inline constexpr int digitCount = 10;
inline constexpr int glyphSide = 8;
inline constexpr int blockSide = 4;
inline constexpr int fullBlock = blockSide * blockSide;
inline constexpr int glyphBlocks = glyphSide * glyphSide;

/// The first rows are learnt from, and the others tested on.
inline constexpr int trainingRows = 1200;
inline constexpr int testRows = 597;

/// The inked pixels of each block, in rows from the top.
using Glyph = std::array<double, glyphBlocks>;

struct Digits {
  PointsPtr points;
  /// The digit that each row shows.
  Labels labels;

  /// `index` counts from the first test row.
  [[nodiscard]] Glyph testGlyph(int index) const;
  [[nodiscard]] Label testLabel(int index) const { return labels[trainingRows + index]; }
};

using DigitsPtr = std::shared_ptr<const Digits>;

/// Reads web/data/digits.json, which it trusts.
Digits readDigits(const Value& file);

}  // namespace clusterlab::rules
