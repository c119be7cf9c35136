#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

/// Narrower than this, the header sits above the tabs and has room for icons alone.
constexpr float crampedHeader = 350;
constexpr float roomyHeader = 560;

struct HeaderItem {
  Button spec;
  void (*press)(Context& context);
};

HeaderItem headerIcon(const Context& context, const char* key, Icon icon,
                      void (*press)(Context& context)) {
  HeaderItem item{context.iconButton(key, icon), press};
  item.spec.look = Look::quiet;
  return item;
}

std::vector<HeaderItem> leftItems(const Context& context) {
  std::vector items{
      headerIcon(context, "header.undo", icon::undo, [](Context& c) { c.dispatch(app::Undo{}); }),
      headerIcon(context, "header.redo", icon::redo, [](Context& c) { c.dispatch(app::Redo{}); })};
  items[0].spec.enabled = context.session.canUndo();
  items[1].spec.enabled = context.session.history().canRedo();
  items.insert(items.begin(), headerIcon(context, "lessons.title", icon::lessons,
                                         [](Context& c) { c.state.dialog = Dialog::lessons; }));
  for (HeaderItem& item : items) item.spec.iconOnly = context.compact;
  if (!context.compact) items.front().spec.look = Look::outlined;
  return items;
}

void toggleProjector(Context& context) {
  bool& projector = context.state.presentation.projector;
  projector = !projector;
  context.requests.push_back({"projector", projector ? "1" : ""});
}

std::vector<HeaderItem> pageItems(const Context& context, float width) {
  const Presentation& presentation = context.state.presentation;
  const bool roomy = width >= roomyHeader;
  std::vector<HeaderItem> items;
  if (presentation.projector || (roomy && context.page.height >= 600)) {
    items.push_back(headerIcon(context, "header.projector", icon::projector, toggleProjector));
    items.back().spec.pressed = presentation.projector;
  }
  const std::string_view fullscreen = presentation.told("fullscreen");
  if (!fullscreen.empty() && (roomy || context.page.width > width || fullscreen == "on")) {
    items.push_back(headerIcon(context, "header.fullscreen", icon::fullscreen,
                               [](Context& c) { c.requests.push_back({"fullscreen"}); }));
    items.back().spec.pressed = fullscreen == "on";
  }
  items.push_back(headerIcon(context, "header.help", icon::help,
                             [](Context& c) { c.state.dialog = Dialog::help; }));
  items.push_back(headerIcon(context, "header.export", icon::save, [](Context& c) {
    c.state.dialog = Dialog::exports;
    c.state.presentation.statusKey.clear();
  }));
  items.push_back(headerIcon(context, "header.share", icon::share, openShareDialog));
  for (HeaderItem& item : std::span(items).last(width >= 680 ? 2 : 0)) {
    item.spec.iconOnly = false;
    item.spec.look = Look::outlined;
  }
  return items;
}

/// With `onlyOthers`, the language in use has no button.
void languageSwitch(Context& context, Rect area, float buttonWidth, bool onlyOthers) {
  const auto group =
      context.frame.open({"language", "group", context.text("header.language"), area});
  const int current = context.state.language;
  for (int index = 0; std::cmp_less(index, context.languages.size()); ++index) {
    if (onlyOthers && index == current) continue;
    const Language& language = context.languages[index];
    const std::string shortName = language.catalog.plain({"language.short"});
    // Of two languages the one button keeps its id, and with it the focus.
    const int place = index - (onlyOthers && index > current ? 1 : 0);
    const Button spec{.id = "language." + std::to_string(place),
                      .label = shortName,
                      .look = Look::quiet,
                      .pressed = index == current,
                      .name = shortName + ", " + language.catalog.plain({"language.name"})};
    if (!button(context.frame, area.cutLeft(buttonWidth), spec)) continue;
    context.state.language = index;
    context.requests.push_back({"language", language.code});
  }
}

}  // namespace

void header(Context& context, Rect area) {
  Frame& frame = context.frame;
  const auto banner = frame.open({"header", "banner", "", area});
  const bool cramped = area.width < crampedHeader;
  const float margin = context.compact ? 8 : padding;
  Rect row = area.inset(cramped ? 4 : margin, (area.height - controlHeight) / 2);
  if (cramped) {
    frame.add({.role = "title", .area = {area.x, area.y, 1, 1}, .value = "Clusterlab"});
  } else {
    const float titleWidth = frame.painter.widthOf("Clusterlab", Font::title) + 1;
    label(frame, row.cutLeft(titleWidth, context.compact ? 4 : 20), "Clusterlab", {Font::title},
          Align::left, "title");
  }

  const std::vector<HeaderItem> left = leftItems(context);
  const std::vector<HeaderItem> right = pageItems(context, area.width);
  const std::size_t languages = context.languages.size() - (cramped ? 1 : 0);
  const float iconWidth =
      std::min(controlHeight, std::floor(row.width / (left.size() + right.size() + languages)));
  const auto roomFor = [&](const Button& spec) {
    return spec.iconOnly ? iconWidth : widthOf(frame.painter, spec) + gap;
  };
  const auto place = [&](const std::vector<HeaderItem>& items) {
    for (const auto& [spec, press] : items) {
      Rect own = row.cutLeft(roomFor(spec));
      if (!spec.iconOnly) own.cutLeft(gap);
      if (button(frame, own, spec)) press(context);
    }
  };
  place(left);
  const float languageGap = area.width >= roomyHeader ? 10 : 0;
  float needed = iconWidth * languages + languageGap;
  for (const HeaderItem& item : right) needed += roomFor(item.spec);
  row = row.cutRight(needed);
  languageSwitch(context, row.cutLeft(iconWidth * languages, languageGap), iconWidth, cramped);
  place(right);
}

}  // namespace clusterlab::ui
