#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

void historyButtons(Context& context, Rect& row) {
  const app::History& history = context.session.history();
  const auto pressed = [&](const char* key, Icon icon, bool enabled) {
    Button spec = context.iconButton(key, icon, enabled);
    spec.iconOnly = context.compact;
    spec.look = Look::quiet;
    return button(context.frame, row.cutLeft(widthOf(context.frame.painter, spec)), spec);
  };
  if (pressed("header.undo", icon::undo, history.canUndo())) context.dispatch(app::Undo{});
  if (pressed("header.redo", icon::redo, history.canRedo())) context.dispatch(app::Redo{});
}

void languageSwitch(Context& context, Rect area) {
  const auto group =
      context.frame.open({"language", "group", context.text("header.language"), area});
  const float width = area.width / context.languages.size();
  for (int index = 0; std::cmp_less(index, context.languages.size()); ++index) {
    const Language& language = context.languages[index];
    const std::string shortName = language.catalog.plain({"language.short"});
    const Button spec{.id = "language." + language.code,
                      .label = shortName,
                      .look = Look::quiet,
                      .pressed = index == context.state.language,
                      .name = shortName + ", " + language.catalog.plain({"language.name"})};
    if (!button(context.frame, area.cutLeft(width), spec)) continue;
    context.state.language = index;
    context.requests.push_back({"language", language.code});
  }
}

}  // namespace

void header(Context& context, Rect area) {
  Frame& frame = context.frame;
  const auto banner = frame.open({"header", "banner", "", area});
  Rect row = area.inset(context.compact ? 10 : padding, (area.height - controlHeight) / 2);
  const float titleWidth = frame.painter.widthOf("Clusterlab", Font::title) + 1;
  label(frame, row.cutLeft(titleWidth, context.compact ? 4 : 20), "Clusterlab", {Font::title},
        Align::left, "title");
  historyButtons(context, row);

  Button share = context.labelled("header.share", icon::share);
  share.iconOnly = area.width < 480;
  const Rect shareArea = row.cutRight(widthOf(frame.painter, share), 4);
  const Rect helpArea = row.cutRight(controlHeight, context.compact ? 0 : 8);
  languageSwitch(context, row.cutRight(controlHeight * context.languages.size()));
  Button help = context.iconButton("header.help", icon::help);
  help.look = Look::quiet;
  if (button(frame, helpArea, help)) context.state.dialog = Dialog::help;
  if (button(frame, shareArea, share)) {
    context.state.dialog = Dialog::share;
    context.state.link.reset();
    context.state.shareStatusKey.clear();
    context.requests.push_back({"link"});
  }
}

}  // namespace clusterlab::ui
