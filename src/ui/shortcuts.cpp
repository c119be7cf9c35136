#include "ui/shortcuts.hpp"

namespace clusterlab::ui {
namespace {

std::optional<app::Action> historyShortcut(const KeyEvent& event) {
  const bool z = event.key == "z" || event.key == "Z";
  if (z && !event.shift) return app::Undo{};
  if (z || event.key == "y" || event.key == "Y") return app::Redo{};
  return std::nullopt;
}

std::optional<app::Action> timelineShortcut(const std::string& key, bool withUpAndDown) {
  if (key == "ArrowRight" || (withUpAndDown && key == "ArrowDown")) return app::StepBy{1};
  if (key == "ArrowLeft" || (withUpAndDown && key == "ArrowUp")) return app::StepBy{-1};
  if (key == "Home") return app::Seek{0};
  if (key == "End") return app::Seek{app::lastStep};
  return std::nullopt;
}

}  // namespace

std::optional<app::Action> shortcutFor(const KeyEvent& event, std::string_view focusedRole,
                                       bool focusedByKeyboard, const app::Session& session) {
  const std::string& key = event.key;
  if (!event.command && key == "PageDown") return app::StepBy{1};
  if (!event.command && key == "PageUp") return app::StepBy{-1};
  if (key == "Escape" && session.alert()) return app::SetAlert{};
  if (focusedRole == "textbox") return std::nullopt;
  if (event.command) return historyShortcut(event);

  if (const auto row = session.selected()) {
    if (key == "Escape") return app::SelectPoint{};
    if (key == "Delete" || key == "Backspace") return app::EditDocument{app::RemovePoints{{*row}}};
  }
  if (key == " ") {
    const bool needsSpace =
        focusedByKeyboard && focusedRole != "application" && focusedRole != "slider";
    if (needsSpace) return std::nullopt;
    return app::SetPlaying{!session.playing()};
  }
  if (focusedRole == "slider" || (focusedByKeyboard && focusedRole == "combobox")) {
    return std::nullopt;
  }
  return timelineShortcut(key, !focusedByKeyboard);
}

}  // namespace clusterlab::ui
