#include <ranges>

#include "app/course/blanks.hpp"
#include "ui/course/course_panels.hpp"

namespace clusterlab::ui {
namespace {

void pageButtons(Context& context, Rect row) {
  Frame& frame = context.frame;
  const int index = context.session.pageIndex();
  const auto count = static_cast<int>(context.session.lesson()->pages.size());
  const auto turnTo = [&](int page) {
    context.dispatch(app::TurnPage{page});
    context.state.firstCard = 0;
  };
  if (button(frame, row.cutLeft(controlHeight, gap),
             context.iconButton("lesson.previous", icon::back, index > 0)))
    turnTo(index - 1);
  if (button(frame, row.cutLeft(controlHeight, gap),
             context.iconButton("lesson.reset", icon::reset)))
    turnTo(index);
  const Rect nextArea = row.cutRight(96, 2);
  label(frame, row,
        context.text(row.width < 100 ? "lesson.place-short" : "lesson.place",
                     {{"number", index + 1}, {"count", count}}),
        {Font::small, color::muted}, Align::center);
  const Button next{"lesson.next",
                    context.text(index + 1 < count ? "lesson.next" : "lesson.finish"),
                    icon::forward};
  if (button(frame, nextArea, next)) turnTo(index + 1);
}

}  // namespace

std::string lessonText(const Context& context, const app::Translated& text) {
  return app::fillBlanks(text.in(context.languages[context.state.language].code), context.session,
                         context.catalog());
}

void lessonPanel(Context& context, Column& column) {
  Frame& frame = context.frame;
  const app::Lesson& lesson = *context.session.lesson();
  const app::LessonPage& page = *context.session.page();
  Rect title = column.take(28, 4);
  const Rect closeArea = title.cutRight(28);
  heading(frame, title, withoutEmphasis(lessonText(context, lesson.title)));
  Button close = context.iconButton("lesson.close", icon::close);
  close.look = Look::quiet;
  if (button(frame, closeArea, close))
    context.dispatch(app::TurnPage{static_cast<int>(lesson.pages.size())});
  // Above the text, so that Next stays under the pointer from page to page.
  pageButtons(context, column.take(controlHeight, 12));

  const float top = column.y;
  {
    const auto text = frame.open({"lesson.text",
                                  "note",
                                  "",
                                  {column.x, top, column.width, 0},
                                  "",
                                  {{"aria-live", "polite"}}});
    const std::string words = lessonText(context, page.text);
    for (const auto part : std::views::split(words, '\n')) {
      if (part.empty()) continue;
      paragraph(frame, column, std::string_view(part));
      column.y += 3;
    }
    frame.setOpenHeight(column.y - top);
  }
  questionPanel(context, column, page);
  column.y += 14;
}

}  // namespace clusterlab::ui
