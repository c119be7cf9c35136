#pragma once

#include "app/plot/drawing.hpp"
#include "core/rules/digit_reader.hpp"

namespace clusterlab::app {

/// Each block the darker, the more of it is inked.
void drawGlyph(Drawing& drawing, Rect area, const rules::Glyph& glyph);

/// A digit and a letter, such as 7b.
std::string digitRuleName(const rules::Rules& all, int index);

/// Every rule as the picture of its sets' centres, one column a digit. A bar under each shows how
/// strongly it fires, and the strongest are framed. `firings` may be empty.
Drawing drawRuleGallery(Rect area, const rules::Rules& all, std::span<const rules::Firing> firings);

}  // namespace clusterlab::app
