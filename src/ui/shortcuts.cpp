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

/// Past either end of the run, a clicker turns the lesson's page.
app::Action clickerAction(int direction, const app::Session& session) {
  const app::Playhead head = session.playhead();
  const bool atEnd = direction > 0 ? head.atEnd() : head.position == 0;
  const int page = session.pageIndex() + direction;
  const bool turns =
      atEnd && session.lesson() && page >= 0 && std::cmp_less(page, session.lesson()->pages.size());
  return turns ? app::Action(app::TurnPage{page}) : app::StepBy{direction};
}

}  // namespace

std::optional<app::Action> shortcutFor(const KeyEvent& event, std::string_view focusedRole,
                                       bool focusedByKeyboard, const app::Session& session) {
  const std::string& key = event.key;
  if (!event.command && (key == "PageDown" || key == "PageUp"))
    return clickerAction(key == "PageDown" ? 1 : -1, session);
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
