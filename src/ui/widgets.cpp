#include "ui/widgets.hpp"

#include <cstdlib>

#include "core/text/catalog.hpp"

namespace clusterlab::ui {
namespace {

using Kind = ControlEvent::Kind;

constexpr float iconRoom = 23;

std::string flagText(bool flag) { return flag ? "true" : "false"; }

void drawLabel(Painter& painter, Rect area, const std::string& text, TextStyle style, Align align) {
  const float x = area.x + area.width * static_cast<float>(std::to_underlying(align)) / 2;
  painter.draw(app::Text{{x, area.center().y},
                         painter.fitted(text, style.font, area.width),
                         style.color,
                         align,
                         style.font});
}

struct ButtonColors {
  Color fill;
  Color border;
  Color text;
};

ButtonColors colorsOf(const Button& spec, bool hovered) {
  const bool quiet = spec.look == Look::quiet;
  if (!spec.enabled) {
    if (quiet) return {{}, {}, color::disabled};
    return {spec.look == Look::primary ? color::hover : color::paper, color::rule, color::disabled};
  }
  if (spec.look == Look::primary)
    return {hovered ? color::accentDark : color::accent, {}, color::paper};
  if (spec.pressed.value_or(false)) {
    return {color::accentPale, quiet ? Color{} : color::accent, color::accentDark};
  }
  if (quiet) return {hovered ? color::hover : Color{}, {}, color::ink};
  return {hovered ? color::hover : color::paper, color::border, color::ink};
}

Font fontOf(const Button& spec) { return spec.look == Look::primary ? Font::bodyBold : Font::body; }

void drawSliderTrack(Painter& painter, Rect area, const Slider& spec, bool hovered) {
  // The element's invisible thumb is 20 px wide, so its middle travels this far.
  const Rect track = area.inset(10, area.height / 2 - 2);
  const double range = std::max(spec.most - spec.least, spec.step);
  const auto xOf = [&](double value) {
    return static_cast<float>(track.x +
                              track.width * std::clamp((value - spec.least) / range, 0.0, 1.0));
  };
  const Color active = spec.enabled ? color::accent : color::disabled;
  const float y = track.center().y;
  painter.draw(app::Panel{track, color::border, {}, 2});
  painter.draw(
      app::Panel{{track.x, track.y, xOf(spec.value) - track.x, track.height}, active, {}, 2});
  const auto stops = static_cast<int>(range / spec.step);
  for (int stop = 0; stops * 14 <= track.width && stop <= stops; ++stop) {
    const double value = spec.least + stop * spec.step;
    painter.draw(app::Mark{{xOf(value), y}, 0, 4, value <= spec.value ? active : color::border});
  }
  painter.draw(app::Mark{{xOf(spec.value), y}, 0, hovered ? 9.F : 8.F, active});
}

}  // namespace

float widthOf(const Painter& painter, const Button& spec) {
  if (spec.iconOnly) return controlHeight;
  return std::ceil(painter.widthOf(spec.label, fontOf(spec))) + 22 + (spec.icon ? iconRoom - 2 : 0);
}

bool hotspot(Frame& frame, Rect area, const Button& spec) {
  Node node{spec.id, "button", spec.name.empty() ? spec.label : spec.name, area};
  if (!spec.enabled) node.attributes.emplace_back("aria-disabled", "true");
  if (spec.pressed) node.attributes.emplace_back("aria-pressed", flagText(*spec.pressed));
  if (spec.iconOnly) node.attributes.emplace_back("title", node.name);
  frame.add(std::move(node));
  return spec.enabled && frame.received(spec.id, Kind::activate);
}

bool button(Frame& frame, Rect area, const Button& spec) {
  Painter& painter = frame.painter;
  const ButtonColors colors = colorsOf(spec, frame.hovered(spec.id));
  painter.draw(app::Panel{area, colors.fill, colors.border, cornerRadius});
  if (spec.icon && spec.iconOnly) {
    painter.draw(*spec.icon, area.center(), colors.text);
  } else {
    const float needed = painter.widthOf(spec.label, fontOf(spec)) + (spec.icon ? iconRoom : 0);
    const float spare = std::max(4.F, (area.width - needed) / 2);
    Rect content = area.inset(spec.align == Align::left ? 8 : spare, 0);
    if (spec.icon)
      painter.draw(*spec.icon, content.cutLeft(17, iconRoom - 17).center(), colors.text);
    drawLabel(painter, content, spec.label, {fontOf(spec), colors.text}, Align::left);
  }
  return hotspot(frame, area, spec);
}

bool tab(Frame& frame, Rect area, const std::string& id, const std::string& label, Font font,
         bool selected) {
  if (frame.hovered(id)) frame.painter.draw(app::Panel{area, color::hover});
  if (selected) frame.painter.draw(app::Panel{Rect(area).cutBottom(3), color::accent});
  drawLabel(frame.painter, area, label,
            selected ? TextStyle{boldOf(font), color::accentDark} : TextStyle{font}, Align::center);
  frame.add({id, "tab", label, area, "", {{"aria-selected", flagText(selected)}}});
  return frame.received(id, Kind::activate).has_value();
}

bool disclosure(Frame& frame, Rect area, const std::string& id, const std::string& label,
                bool& open) {
  if (frame.received(id, Kind::activate)) open = !open;
  const Color text = frame.hovered(id) ? color::accent : color::muted;
  Rect content = area;
  frame.painter.draw(open ? icon::down : icon::forward, content.cutLeft(12, 6).center(), text);
  drawLabel(frame.painter, content, label, {Font::body, text}, Align::left);
  frame.add({id, "button", label, area, "", {{"aria-expanded", flagText(open)}}});
  return open;
}

bool checkbox(Frame& frame, Rect area, const std::string& id, const std::string& label,
              bool checked) {
  Rect content = area;
  const Rect box = content.cutLeft(18, 8).inset(0, (area.height - 18) / 2);
  const Color empty = frame.hovered(id) ? color::hover : color::paper;
  frame.painter.draw(
      app::Panel{box, checked ? color::accent : empty, checked ? Color{} : color::muted, 4});
  if (checked) frame.painter.draw(icon::check, box.center(), color::paper);
  drawLabel(frame.painter, content, label, {}, Align::left);
  frame.add({id, "checkbox", label, area, flagText(checked)});
  return frame.received(id, Kind::activate).has_value();
}

std::optional<int> select(Frame& frame, Rect area, const std::string& id, const std::string& name,
                          std::vector<std::string> options, int current) {
  frame.painter.draw(app::Panel{area, frame.hovered(id) ? color::hover : color::paper,
                                color::border, cornerRadius});
  Rect content = area.inset(10, 0);
  frame.painter.draw(icon::down, content.cutRight(12, 3).center(), color::muted);
  drawLabel(frame.painter, content, options[current], {}, Align::left);
  const auto count = static_cast<int>(options.size());
  frame.add({id, "combobox", name, area, std::to_string(current), {}, std::move(options)});
  const auto chosen = frame.received(id, Kind::commit);
  const int index = chosen ? static_cast<int>(std::strtol(chosen->c_str(), nullptr, 10)) : -1;
  return index >= 0 && index < count ? std::optional(index) : std::nullopt;
}

std::optional<double> slider(Frame& frame, Rect area, const Slider& spec) {
  if (spec.painted) drawSliderTrack(frame.painter, area, spec, frame.hovered(spec.id));
  const NumberFormat plain;
  Node node{spec.id, "slider", spec.name, area, plain.exact(spec.value)};
  node.attributes = {{"min", plain.exact(spec.least)},
                     {"max", plain.exact(spec.most)},
                     {"step", plain.exact(spec.step)},
                     {"aria-valuetext", spec.valueText}};
  if (!spec.enabled) node.attributes.emplace_back("aria-disabled", "true");
  frame.add(std::move(node));
  const auto moved = spec.enabled ? frame.received(spec.id, Kind::input) : std::nullopt;
  return moved.transform(
      [](const std::string& text) { return std::strtod(text.c_str(), nullptr); });
}

std::optional<std::string> textField(Frame& frame, Rect area, const TextField& spec) {
  Painter& painter = frame.painter;
  const bool editing = frame.focused(spec.id);
  painter.draw(app::Panel{area, spec.readOnly ? color::hover : color::paper,
                          editing ? color::accent : color::border, cornerRadius});
  Rect content = area.inset(10, 0);
  if (!spec.prefix.empty()) {
    const float width = std::min(painter.widthOf(spec.prefix, Font::body), content.width * 0.6F);
    drawLabel(painter, content.cutLeft(width, 8), spec.prefix, {Font::body, color::muted},
              Align::left);
  }
  // While it has the focus, the element shows its own text, with the caret and the selection.
  if (!editing) drawLabel(painter, content, spec.value.substr(0, 400), {}, Align::left);
  Node node{spec.id, "textbox", spec.name, area, spec.value};
  node.attributes.emplace_back("--indent", std::to_string(std::lround(content.x - area.x)) + "px");
  if (spec.readOnly) node.attributes.emplace_back("readonly", "");
  frame.add(std::move(node));
  return frame.received(spec.id, Kind::commit);
}

std::optional<int> counter(Frame& frame, Rect area, const Counter& spec) {
  const auto group = frame.open({spec.id, "group", spec.label, area});
  const Rect more = area.cutRight(32);
  const Rect number = area.cutRight(28);
  const Rect less = area.cutRight(32, 4);
  drawLabel(frame.painter, area, spec.label, {}, Align::left);
  const auto pressed = [&](Rect place, const char* suffix, const std::string& name, Icon sign,
                           bool enabled) {
    return button(frame, place, {spec.id + suffix, name, sign, true, Look::outlined, enabled});
  };
  const bool down = pressed(less, ".less", spec.lessName, icon::minus, spec.value > spec.least);
  label(frame, number, std::to_string(spec.value), {Font::bodyBold}, Align::center);
  frame.nodes.back().attributes.emplace_back("aria-live", "polite");
  const bool up = pressed(more, ".more", spec.moreName, icon::plus, spec.value < spec.most);
  if (!down && !up) return std::nullopt;
  return spec.value + (up ? 1 : -1);
}

void label(Frame& frame, Rect area, const std::string& text, TextStyle style, Align align,
           std::string_view role) {
  drawLabel(frame.painter, area, text, style, align);
  frame.add({.role = role, .area = area, .value = text});
}

void heading(Frame& frame, Rect area, const std::string& text) {
  label(frame, area, text, {Font::bodyBold, color::ink}, Align::left, "heading");
}

void paragraph(Frame& frame, Column& column, std::string_view rich, TextStyle style) {
  const TextLayout layout = layOutText(frame.painter, rich, column.width, style);
  const Rect area = column.take(layout.height);
  layout.draw(frame.painter, area.corner());
  frame.add({.role = "text", .area = area, .value = withoutEmphasis(std::string(rich))});
}

void note(Frame& frame, Column& column, std::string_view rich) {
  Column inner{column.x + 10, column.y + 7, column.width - 20};
  const float height = layOutText(frame.painter, rich, inner.width, {Font::small}).height;
  frame.painter.draw(app::Panel{column.take(height + 14), color::note, {}, cornerRadius});
  paragraph(frame, inner, rich, {Font::small});
}

void verdictBox(Frame& frame, Column& column, const std::string& id, std::string_view rich,
                bool good) {
  const TextLayout layout = layOutText(frame.painter, rich, column.width - 20, {});
  const Rect area = rich.empty() ? column.take(1, 0) : column.take(layout.height + 14);
  if (!rich.empty())
    frame.painter.draw(app::Panel{area, good ? color::success : color::note, {}, cornerRadius});
  layout.draw(frame.painter, area.corner() + Vec{10, 7});
  frame.add({id, "text", "", area, withoutEmphasis(std::string(rich)), {{"aria-live", "polite"}}});
}

void progressBar(Frame& frame, Rect area, const std::string& name, double share) {
  frame.painter.draw(app::Panel{area, color::rule, {}, area.height / 2});
  frame.painter.draw(app::Panel{Rect(area).cutLeft(area.width * static_cast<float>(share)),
                                color::accent,
                                {},
                                area.height / 2});
  frame.add({.role = "progressbar",
             .name = name,
             .area = area,
             .attributes = {{"aria-valuenow", std::to_string(std::lround(100 * share))}}});
}

}  // namespace clusterlab::ui
