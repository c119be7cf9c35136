#include "ui/course/course_panels.hpp"
#include "ui/data/data_panels.hpp"
#include "ui/lab/lab_panels.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

struct DialogKind {
  const char* id;
  void (*fill)(Context& context, Column& column);
  float width = 540;
};

/// In the order of `Dialog`, after `none`.
constexpr auto dialogKinds = std::to_array<DialogKind>({{"share", shareDialog},
                                                        {"help", helpDialog},
                                                        {"export", exportDialog},
                                                        {"lessons", lessonsDialog, 640},
                                                        {"worksheet", worksheetDialog},
                                                        {"import", importDialog, 760},
                                                        {"variables", variablesDialog}});
/// A view of the lab, and so part of the scene.
constexpr DialogKind shapesKind{"shapes", shapesDialog, 1040};

}  // namespace

void dialog(Context& context, Rect page) {
  const Dialog open = context.state.dialog;
  if (open == Dialog::none && context.session.view().lab != app::LabView::shapes) return;
  const DialogKind& kind =
      open == Dialog::none ? shapesKind : dialogKinds[std::to_underlying(open) - 1];
  Frame& frame = context.frame;
  const std::string id = kind.id;
  const std::string title = context.text(id + ".title");
  const float width = std::min(page.width - 20, kind.width);
  const float height =
      std::clamp(frame.contentHeight(id) + 4, 1.F, std::max(page.height - 20, 1.F));
  // The top stays put while tabs and folds change the height, as long as there is room.
  const float top = std::min(std::max(10.F, (page.height - 620) * 0.4F), page.height - height - 10);
  const Rect area{std::round((page.width - width) / 2), std::round(top), width, height};
  frame.painter.draw(app::Panel{page, color::ink.faded(0.45)});
  frame.painter.draw(app::Panel{area, color::paper, {}, 12});

  const auto window = frame.openScroller({id, "dialog", title, area});
  Column column = Column::inside(area, 20);
  column.y -= 6;
  Rect head = column.take(controlHeight, 4);
  const Rect closeArea = head.cutRight(controlHeight);
  label(frame, head, title, {Font::title}, Align::left, "heading");
  Button close = context.iconButton("dialog.close", icon::close);
  close.look = Look::quiet;
  if (button(frame, closeArea, close) || frame.received(id, ControlEvent::Kind::activate)) {
    context.state.dialog = Dialog::none;
    if (open == Dialog::none) context.dispatch(app::OpenLab{});
  }
  kind.fill(context, column);
}

void dialogStatus(Context& context, Column& column) {
  const std::string key =
      context.session.saving() ? "export.writing" : context.state.presentation.statusKey;
  const std::string text = key.empty() ? "" : context.text(key);
  const TextLayout layout =
      layOutText(context.frame.painter, text, column.width, {Font::small, color::accentDark});
  const Rect area = column.take(layout.height, 0);
  layout.draw(context.frame.painter, area.corner());
  context.frame.add({"dialog.status", "status", "", area, text});
}

}  // namespace clusterlab::ui
