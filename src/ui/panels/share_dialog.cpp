#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

void shareDialog(Context& context, Column& column) {
  Frame& frame = context.frame;
  State& state = context.state;
  const bool tooLarge = state.link && state.link->empty();
  if (tooLarge) {
    note(frame, column, context.text("share.too-large"));
  } else {
    paragraph(frame, column, context.text("share.about"));
    Rect row = column.take();
    Button copy = context.labelled("share.copy", icon::copy);
    copy.look = Look::primary;
    copy.enabled = state.link.has_value();
    const Rect copyArea = row.cutRight(widthOf(frame.painter, copy), gap);
    const std::string link = state.link.value_or("");
    textField(frame, row,
              {.id = "link", .name = context.text("share.link"), .value = link, .readOnly = true});
    if (button(frame, copyArea, copy)) context.requests.push_back({"copy", link});
    label(frame, column.take(18),
          state.shareStatusKey.empty() ? "" : context.text(state.shareStatusKey),
          {Font::small, color::muted}, Align::left, "status");
  }

  Rect files = column.take();
  const float width = (files.width - gap) / 2;
  if (button(frame, files.cutLeft(width, gap), context.labelled("share.save", icon::save))) {
    context.requests.push_back({"save"});
  }
  if (button(frame, files, context.labelled("share.open", icon::open))) {
    context.requests.push_back({"open"});
    state.dialog = Dialog::none;
  }
}

}  // namespace clusterlab::ui
