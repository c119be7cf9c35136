#pragma once

#include "app/session.hpp"
#include "core/rules/sketch.hpp"
#include "ui/events.hpp"

namespace clusterlab::ui {

/// The digit that is being drawn. It is neither undone nor saved.
class Sketchpad {
 public:
  /// Where the pad is, and the view's test digit. Another test digit takes the drawing's place.
  void show(Rect area, int example);
  void handle(const PointerEvent& event);
  void handle(const ZoomEvent& /*unused*/) {}
  void clear();

  /// From 0 to 1 across the pad.
  [[nodiscard]] const rules::Sketch& sketch() const { return sketch_; }
  [[nodiscard]] bool drawing() const { return pen_.has_value(); }
  /// The drawing as it is prepared, or else the test digit, if there is either.
  [[nodiscard]] std::optional<rules::Glyph> glyph(const rules::Digits& digits) const;

 private:
  Rect area_;
  int example_ = 0;
  std::optional<int> pen_;
  rules::Sketch sketch_;
  /// Worked out once it is asked for, as several moves can come between two frames.
  mutable std::optional<rules::Glyph> prepared_;
};

/// The view with the next test digit for which `wanted(index)` holds, going round at the end.
app::SetView nextExample(const app::View& view, const std::function<bool(int)>& wanted);

/// On the pad, the keys 0 to 9 bring the next test digit of that kind.
std::optional<app::Action> padShortcut(const KeyEvent& event, const app::Session& session);

}  // namespace clusterlab::ui
