#include "app/export/text.hpp"
#include "ui/panels/panels.hpp"
#include "ui/tab_strip.hpp"

namespace clusterlab::ui {
namespace {

void requestLink(Context& context) {
  Presentation& presentation = context.state.presentation;
  presentation.statusKey.clear();
  context.requests.push_back({"link", presentation.sharing.parts.hiddenList()});
}

/// The text can always be selected, as a sandbox refuses the clipboard.
void copyRow(Context& context, Column& column, const std::string& key, std::string_view text) {
  Frame& frame = context.frame;
  Rect row = column.take(controlHeight, 10);
  Button copy = context.labelled("share.copy", icon::copy);
  copy.look = Look::primary;
  copy.enabled = !text.empty();
  const Rect copyArea = row.cutRight(widthOf(frame.painter, copy), gap);
  textField(frame, row,
            {.id = key, .name = context.text(key), .value = std::string(text), .readOnly = true});
  if (button(frame, copyArea, copy)) context.requests.push_back({"copy", std::string(text), key});
}

/// Says what the tab is for, or why it has nothing to offer. True in the first case.
bool introduce(Context& context, Column& column, const char* aboutKey) {
  const Presentation& presentation = context.state.presentation;
  if (presentation.news.contains("code") && presentation.told("code").empty()) {
    note(context.frame, column, context.text("share.too-large"));
    return false;
  }
  paragraph(context.frame, column, context.rich({aboutKey}));
  return true;
}

void warnIfLocal(Context& context, Column& column) {
  if (!context.state.presentation.told("local").empty()) {
    note(context.frame, column, context.text("share.local"));
  }
}

void linkTab(Context& context, Column& column) {
  Frame& frame = context.frame;
  Presentation& presentation = context.state.presentation;
  if (introduce(context, column, "share.about")) {
    copyRow(context, column, "share.link", presentation.told("link"));
    warnIfLocal(context, column);
  }
  column.y += gap;
  paragraph(frame, column, context.text("share.html.about"));
  if (button(frame, column.take(), context.labelled("share.html", icon::webPage))) {
    context.requests.push_back({"html", presentation.sharing.parts.hiddenList()});
  }
  Rect files = column.take();
  if (button(frame, files.cutLeft((files.width - gap) / 2, gap),
             context.labelled("share.save", icon::save))) {
    context.requests.push_back({"save"});
  }
  if (button(frame, files, context.labelled("share.open", icon::open))) {
    context.requests.push_back({"open"});
    context.state.dialog = Dialog::none;
  }
}

/// `modules` is a square of 0 and 1 in row order, with its quiet border.
app::Drawing drawQrCode(std::string_view modules, Rect room) {
  const int count = static_cast<int>(std::lround(std::sqrt(modules.size())));
  // Scanners need modules of equal width.
  const float step = std::max(1.F, std::floor(room.height / count));
  const float side = step * count;
  app::Drawing drawing{{std::round(room.center().x - side / 2), room.y, side, side}};
  app::Pixels pixels{count, count};
  for (const char module : modules) {
    pixels.colors.push_back(module == '1' ? Color::hex(0) : color::paper);
  }
  drawing.add(
      app::Image{std::make_shared<const app::Pixels>(std::move(pixels)), drawing.area, false});
  return drawing;
}

void qrTab(Context& context, Column& column) {
  const Presentation& presentation = context.state.presentation;
  const std::string_view modules = presentation.told("qr");
  const auto length = static_cast<std::int64_t>(presentation.told("link").size());
  if (!presentation.news.contains("qr")) return;
  if (modules.empty()) {
    const char* why = length > 0 ? "share.qr.too-long" : "share.too-large";
    note(context.frame, column, context.text(why, {{"count", length}}));
    return;
  }
  const float room = std::clamp(context.page.height - 210, 190.F, std::max(column.width, 190.F));
  const Figure figure{"qr", context.text("share.qr.name"),
                      drawQrCode(modules, {column.x, column.y, column.width, room}), false};
  context.chart(figure);
  column.y += figure.drawing.area.height + gap;
  figureRow(context, column, figure);
  constexpr int longestEasyLink = 1000;
  if (length > longestEasyLink) note(context.frame, column, context.text("share.qr.dense"));
  warnIfLocal(context, column);
}

void embedTab(Context& context, Column& column) {
  if (!introduce(context, column, "share.embed.about")) return;
  const std::string_view link = context.state.presentation.told("link");
  std::string snippet;
  if (!link.empty()) {
    app::appendAll(snippet, {R"(<iframe title="Clusterlab" width="100%" height="480" )",
                             R"(loading="lazy" allow="fullscreen; clipboard-write" )",
                             R"(style="border:1px solid #c3cad6" src=")", app::escapedMarkup(link),
                             R"("></iframe>)"});
  }
  copyRow(context, column, "share.snippet", snippet);
  warnIfLocal(context, column);
}

void codeTab(Context& context, Column& column) {
  Frame& frame = context.frame;
  if (introduce(context, column, "share.code.about")) {
    copyRow(context, column, "share.code", context.state.presentation.told("code"));
  }
  column.y += gap;
  paragraph(frame, column, context.text("share.paste.about"));
  std::string& pasted = context.state.presentation.sharing.pasted;
  Rect row = column.take();
  Button open = context.labelled("share.paste.open");
  const Rect openArea = row.cutRight(widthOf(frame.painter, open), gap);
  const auto typed = textField(frame, row, {"share.paste", context.text("share.paste"), pasted});
  const auto entered = frame.received("share.paste", ControlEvent::Kind::submit);
  pasted = entered.value_or(typed.value_or(pasted));
  if ((button(frame, openArea, open) || entered) && !pasted.empty()) {
    context.requests.push_back({"paste", pasted});
    context.state.dialog = Dialog::none;
  }
}

void partBoxes(Context& context, Column& column) {
  Frame& frame = context.frame;
  Sharing& sharing = context.state.presentation.sharing;
  const std::string title = context.text("share.parts");
  if (!disclosure(frame, column.take(28, 0), "share.parts", title, sharing.partsOpen)) return;
  constexpr float rowHeight = 28;
  const std::size_t perRow = column.width > 450 ? 3 : 2;
  const std::size_t rows = (partNames.size() + perRow - 1) / perRow;
  const Rect all = column.take(rowHeight * rows);
  const float width = all.width / perRow;
  const auto group = frame.open({"share.parts.list", "group", title, all});
  for (std::size_t index = 0; index < partNames.size(); ++index) {
    const auto part = static_cast<Part>(index);
    const std::string key = "part." + std::string(partNames[index]);
    const auto [across, down] = std::div(static_cast<int>(index), static_cast<int>(rows));
    const Rect area{all.x + width * across, all.y + rowHeight * down, width, rowHeight};
    if (!checkbox(frame, area, key, context.text(key), sharing.parts.shows(part))) continue;
    sharing.parts.toggle(part);
    requestLink(context);
  }
}

struct ShareTab {
  const char* key;
  void (*fill)(Context& context, Column& column);
};

constexpr std::array<ShareTab, 4> shareTabs{{{"share.tab.link", linkTab},
                                             {"share.tab.qr", qrTab},
                                             {"share.tab.embed", embedTab},
                                             {"share.tab.code", codeTab}}};

void shareTabStrip(Context& context, Rect strip) {
  Presentation& presentation = context.state.presentation;
  std::vector<const char*> keys(shareTabs.size());
  std::ranges::transform(shareTabs, keys.begin(), &ShareTab::key);
  if (const auto pressed = tabStrip(context, strip, "share.tabs", keys, presentation.sharing.tab)) {
    presentation.sharing.tab = *pressed;
    presentation.statusKey.clear();
  }
}

}  // namespace

void openShareDialog(Context& context) {
  Presentation& presentation = context.state.presentation;
  context.state.dialog = Dialog::share;
  presentation.sharing.pasted.clear();
  for (const char* stale : {"code", "link", "qr"}) presentation.news.erase(stale);
  requestLink(context);
}

void shareDialog(Context& context, Column& column) {
  shareTabStrip(context, column.take(36, 12));
  if (context.document().isImported())
    note(context.frame, column,
         context.rich({context.document().picture ? "share.picture" : "share.imported"}));
  const ShareTab& shown = shareTabs[context.state.presentation.sharing.tab];
  {
    const float top = column.y;
    const auto panel = context.frame.open(
        {"share.panel", "tabpanel", context.text(shown.key), {column.x, top, column.width, 0}});
    shown.fill(context, column);
    context.frame.setOpenHeight(column.y - top);
  }
  if (shown.fill != codeTab) partBoxes(context, column);
  dialogStatus(context, column);
}

}  // namespace clusterlab::ui
