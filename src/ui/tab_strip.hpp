#pragma once

#include "ui/context.hpp"

namespace clusterlab::ui {

/// Tabs as wide as their labels need, with the spare room shared out. `id` and `keys` are also keys
/// of the translation files. Returns the index of the tab that was pressed.
std::optional<int> tabStrip(Context& context, Rect strip, const char* id,
                            const std::vector<const char*>& keys, int current);

}  // namespace clusterlab::ui
