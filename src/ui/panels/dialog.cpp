#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

void dialog(Context& context, Rect page) {
  const Dialog shown = context.state.dialog;
  if (shown == Dialog::none) return;
  Frame& frame = context.frame;
  const std::string id = shown == Dialog::share ? "share" : "help";
  const std::string title = context.text(id + ".title");
  const float width = std::min(page.width - 20, 540.F);
  const float height =
      std::clamp(frame.contentHeight(id) + 4, 1.F, std::max(page.height - 20, 1.F));
  const Rect area{std::round((page.width - width) / 2), std::round((page.height - height) * 0.4F),
                  width, height};
  frame.painter.draw(app::Panel{page, color::ink.faded(0.45)});
  frame.painter.draw(app::Panel{area, color::paper, {}, 12});

  const auto window = frame.openScroller({id, "dialog", title, area});
  Column column = Column::inside(area, 20);
  Rect top = column.take(controlHeight, 8);
  const Rect closeArea = top.cutRight(controlHeight);
  label(frame, top, title, {Font::title}, Align::left, "heading");
  Button close = context.iconButton("dialog.close", icon::close);
  close.look = Look::quiet;
  if (button(frame, closeArea, close) || frame.received(id, ControlEvent::Kind::activate)) {
    context.state.dialog = Dialog::none;
  }
  shown == Dialog::share ? shareDialog(context, column) : helpDialog(context, column);
}

}  // namespace clusterlab::ui
