#pragma once

#include <map>

#include "ui/events.hpp"
#include "ui/tools.hpp"

namespace clusterlab::ui {

/// Turns pointers, the wheel and keys on the plot into strokes and changes of the view.
class PlotInput {
 public:
  PlotInput(app::Session& session, Toolbox& toolbox) : session_(session), toolbox_(toolbox) {}

  void handle(const PointerEvent& event);
  void handle(const ZoomEvent& event);
  /// False if the key means nothing here.
  bool handle(const KeyEvent& event);
  void setKeyboardFocus(bool focused);
  /// Ends a stroke where it is. Whatever else changes the document calls this first.
  void interrupt() { stroke_.reset(); }
  void tick(double now);

  [[nodiscard]] bool spraying() const { return stroke_ && stroke_->sprays(); }
  [[nodiscard]] bool dragging() const { return stroke_.has_value(); }
  /// Where the mouse, the last tap or the keyboard's crosshair is.
  [[nodiscard]] std::optional<Vec> cursor() const;
  [[nodiscard]] bool hasCrosshair() const { return crosshair_.has_value(); }
  [[nodiscard]] std::optional<int> pointUnderCursor() const;
  /// As CSS names it.
  [[nodiscard]] std::string_view cursorShape() const;

 private:
  void movePointer(const PointerEvent& event);
  void moveView(Vec from, Vec to, double factor);
  void moveCrosshair(app::Place place);
  bool nudgeCrosshair(const KeyEvent& event, app::Place place);
  void visitPoint(int direction);
  void visitCenter();
  void useTool(Vec at);
  [[nodiscard]] app::Viewport viewport() const;

  app::Session& session_;
  Toolbox& toolbox_;
  std::map<int, Vec> pressed_;
  std::optional<Stroke> stroke_;
  std::optional<Vec> pointer_;
  std::optional<app::Place> crosshair_;
  int visitedPoint_ = -1;
  int visitedCenter_ = -1;
  std::optional<double> sprayedAt_;
};

}  // namespace clusterlab::ui
