#include "app/explain/narration.hpp"
#include "ui/lab/lab_panels.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

std::string joined(const Context& context, const std::vector<Message>& sentences) {
  std::string text;
  for (const Message& sentence : sentences) {
    text.append(text.empty() ? "" : " ").append(context.rich(sentence));
  }
  return text;
}

void algorithmLines(Context& context, Column& column, const app::Narration& narration) {
  Frame& frame = context.frame;
  const float top = column.y;
  const auto list =
      frame.open({"lines", "list", context.text("steps.lines"), {column.x, top, column.width, 0}});
  for (int index = 0; std::cmp_less(index, narration.lines.size()); ++index) {
    const bool current = index == narration.currentLine;
    const std::string text = context.rich(narration.lines[index]);
    const TextStyle style = current ? TextStyle{Font::bodyBold, color::accentDark}
                                    : TextStyle{Font::body, color::muted};
    // A line is as high as its bold form, so that nothing jumps as the mark moves.
    const float width = column.width - 30;
    const Rect row =
        column.take(layOutText(frame.painter, text, width, {Font::bodyBold}).height + 8, 0);
    if (current) frame.painter.draw(app::Panel{row, color::accentPale, {}, cornerRadius});
    frame.painter.draw(app::Text{row.corner() + Vec{13, 14}, std::to_string(index + 1), style.color,
                                 Align::center, style.font});
    layOutText(frame.painter, text, width, style).draw(frame.painter, row.corner() + Vec{26, 4});
    Node item{.role = "listitem", .area = row, .value = text};
    if (current) item.attributes.emplace_back("aria-current", "step");
    frame.add(std::move(item));
  }
  frame.setOpenHeight(column.y - top);
  column.y += 10;
}

void sentence(Context& context, Column& column, const app::Narration& narration) {
  Frame& frame = context.frame;
  const float top = column.y;
  const auto status = frame.open({"sentence", "status", "", {column.x, top, column.width, 0}});
  paragraph(frame, column, joined(context, narration.sentences));
  for (const Message& remark : narration.remarks) note(frame, column, context.rich(remark));
  column.y = std::max(column.y, top + 3 * lineHeightOf(Font::body) + gap);
  frame.setOpenHeight(column.y - top);
  column.y += 4;
}

}  // namespace

void stepsPanel(Context& context, Column& column) {
  const app::Narration narration = app::narrate(context.session.stepper(), context.catalog());
  // On a small screen, the sentence matters most.
  if (context.compact) {
    sentence(context, column, narration);
    verdictPanel(context, column);
    algorithmLines(context, column, narration);
  } else {
    heading(context.frame, column.take(20), context.text("steps.heading"));
    algorithmLines(context, column, narration);
    sentence(context, column, narration);
    verdictPanel(context, column);
  }
}

void spokenSentence(Context& context, Vec at) {
  const app::Narration narration = app::narrate(context.session.stepper(), context.catalog());
  context.frame.add({"sentence.spoken",
                     "status",
                     "",
                     {at.x, at.y, 1, 1},
                     withoutEmphasis(joined(context, narration.sentences))});
}

}  // namespace clusterlab::ui
