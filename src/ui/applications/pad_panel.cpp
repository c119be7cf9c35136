#include "app/rules/glyph_drawing.hpp"
#include "ui/applications/application_panels.hpp"

namespace clusterlab::ui {
namespace {

void padButtons(Context& context, Column& column) {
  const rules::DigitReader* reader = context.session.lab().applications().reader();
  const app::View& view = context.session.view();
  Flow row(context, column);
  if (row.button(context.labelled("digits.clear"))) {
    context.state.sketchpad.clear();
    context.setView(&app::View::example, 0);
  }
  if (row.button(context.labelled("digits.next")))
    context.dispatch(nextExample(view, [](int /*index*/) { return true; }));
  Button mistake = context.labelled("digits.mistake");
  mistake.enabled = reader != nullptr && reader->correct() < rules::testRows;
  if (row.button(mistake) && reader != nullptr) {
    context.dispatch(nextExample(view, [&](int index) {
      return reader->readings[index] != context.document().digits->testLabel(index);
    }));
  }
}

void drawStrokes(app::Drawing& drawing, const rules::Sketch& sketch) {
  const Rect& area = drawing.area;
  const float radius = area.width / 32;
  Vec last;
  for (const rules::PenPoint& point : sketch) {
    const Vec at{area.x + static_cast<float>(point.x) * area.width,
                 area.y + static_cast<float>(point.y) * area.height};
    if (!point.lands) drawing.add(app::Line{last, at, color::ink, 2 * radius});
    drawing.add(app::Mark{at, 0, radius, color::ink});
    last = at;
  }
}

void drawPad(Context& context, Rect area, const std::optional<rules::Glyph>& glyph) {
  const rules::Sketch& sketch = context.state.sketchpad.sketch();
  app::Drawing drawing{area};
  drawing.add(app::Panel{area, color::hover, color::border, cornerRadius});
  drawStrokes(drawing, sketch);
  if (glyph && sketch.empty()) app::drawGlyph(drawing, area.inset(8, 8), *glyph);
  if (!glyph) {
    drawing.add(app::Text{area.center(), context.text("digits.invitation"), color::muted,
                          Align::center, Font::body});
  }
  context.frame.painter.draw(drawing);
  context.frame.add({.id = "pad",
                     .role = "application",
                     .name = context.text("digits.pad"),
                     .area = area,
                     .attributes = {{"tabindex", "0"},
                                    {"aria-description", context.text("digits.keys")},
                                    {"--cursor", "crosshair"}}});
}

/// What the rules get to see, and what they make of it.
void padReading(Context& context, Rect area, const std::optional<rules::Glyph>& glyph) {
  Frame& frame = context.frame;
  const Sketchpad& pad = context.state.sketchpad;
  const rules::DigitReader* reader = context.session.lab().applications().reader();
  Column column{area.x, area.y, area.width};
  if (glyph && !pad.sketch().empty()) {
    const float side = std::min(area.width, std::floor(area.height / 16) * 8);
    app::Drawing prepared{column.take(side).cutLeft(side)};
    app::drawGlyph(prepared, prepared.area, *glyph);
    context.chart({"prepared", context.text("digits.prepared"), std::move(prepared)});
  }
  // It stays in the mirror, so that screen readers hear each reading once the pen is lifted.
  const auto status = frame.open({"digits.reading",
                                  "status",
                                  context.text("digits.reading"),
                                  {area.x, column.y, area.width, area.bottom() - column.y},
                                  "",
                                  {{"aria-busy", pad.drawing() ? "true" : "false"}}});
  if (!glyph) return;
  if (const int example = context.session.view().example; pad.sketch().empty() && example > 0) {
    paragraph(frame, column,
              context.rich({"digits.example",
                            {{"number", example},
                             {"digit", context.document().digits->testLabel(example - 1)}}}));
  }
  if (reader == nullptr) return;
  const rules::Firing strongest = rules::fire(reader->rules, *glyph).front();
  paragraph(frame, column,
            context.text("digits.read", {{"digit", reader->rules[strongest.rule].conclusion}}),
            {Font::title, color::accentDark});
  paragraph(
      frame, column,
      context.text("digits.by", {{"rule", app::digitRuleName(reader->rules, strongest.rule)},
                                 {"strength", context.numbers().fixed(strongest.strength, 2)}}),
      {Font::small, color::muted});
}

}  // namespace

void padPanel(Context& context, Rect area) {
  constexpr float readingWidth = 136;
  Column column = Column::inside(area, 10);
  padButtons(context, column);
  Rect rest{column.x, column.y + 2, column.width, std::max(area.bottom() - column.y - 12, 40.F)};
  const float side = std::floor(std::clamp(rest.width - readingWidth - 12, 40.F, rest.height));
  const Rect square = rest.cutLeft(side, 12).cutTop(side);
  context.state.sketchpad.show(square, context.session.view().example);
  const auto glyph = context.state.sketchpad.glyph(*context.document().digits);
  drawPad(context, square, glyph);
  padReading(context, rest.cutTop(side), glyph);
}

}  // namespace clusterlab::ui
