#pragma once

#include "core/rules/digits.hpp"

namespace clusterlab::rules {

/// A place of the pen, in any unit, with y downwards.
struct PenPoint {
  double x = 0;
  double y = 0;
  /// Whether a stroke begins here.
  bool lands = false;
};

using Sketch = std::vector<PenPoint>;

/// Prepares a drawing like the digits: scaled to the height of a 32 × 32 bitmap, inked as heavily
/// as they are, centred, and counted in blocks. The sketch is not empty.
Glyph glyphOf(const Sketch& sketch);

}  // namespace clusterlab::rules
