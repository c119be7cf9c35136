#pragma once

#include <optional>

#include "app/session.hpp"
#include "ui/events.hpp"

namespace clusterlab::ui {

/// What a key does anywhere on the page. A control keeps the keys that it needs itself, but one
/// that was only clicked does not, so that a presenter's clicker works right after a click.
std::optional<app::Action> shortcutFor(const KeyEvent& event, std::string_view focusedRole,
                                       bool focusedByKeyboard, const app::Session& session);

}  // namespace clusterlab::ui
