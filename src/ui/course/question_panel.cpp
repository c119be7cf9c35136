#include "ui/course/course_panels.hpp"
#include "ui/flow.hpp"

namespace clusterlab::ui {
namespace {

void optionButtons(Context& context, Column& column, const app::Question& question) {
  Frame& frame = context.frame;
  for (int index = 0; std::cmp_less(index, question.options.size()); ++index) {
    const std::string words = lessonText(context, question.options[index]);
    const Button spec{.id = "option." + std::to_string(index),
                      .label = withoutEmphasis(words),
                      .pressed = context.session.attempt().choice == index};
    const TextLayout layout = layOutText(frame.painter, words, column.width - 20, {});
    const Rect area = column.take(layout.height + 14);
    const bool chosen = spec.pressed == true;
    frame.painter.draw(app::Panel{area,
                                  chosen                   ? color::accentPale
                                  : frame.hovered(spec.id) ? color::hover
                                                           : color::paper,
                                  chosen ? color::accent : color::border, cornerRadius});
    layout.draw(frame.painter, area.corner() + Vec{10, 7});
    if (hotspot(frame, area, spec)) context.dispatch(app::SetAttempt{{.choice = index}});
  }
}

void pointToggles(Context& context, Column& column) {
  constexpr int mostToggles = 12;
  const int size = context.document().points->size();
  if (size > mostToggles) return;
  Flow toggles(context, column);
  for (int row = 0; row < size; ++row) {
    app::Attempt attempt = context.session.attempt();
    const std::string name = pointName(row, context.document().pointNames());
    const Button spec{.id = "mark." + std::to_string(row),
                      .label = name,
                      .pressed = attempt.marked.contains(row),
                      .name = context.text("exercise.mark", {{"point", name}})};
    if (!toggles.button(spec)) continue;
    attempt.toggle(row);
    context.dispatch(app::SetAttempt{attempt});
  }
}

void predictionControls(Context& context, Column& column, const app::LessonPage& page,
                        bool judged) {
  const bool open = app::awaitsPrediction(context.session);
  const bool moves = page.question.ask == app::Ask::moves;
  if (open) {
    paragraph(context.frame, column,
              context.text(
                  moves ? "exercise.how-moves" : "exercise.how-center",
                  {{"cluster", ClusterName{page.question.cluster}},
                   {"marked", static_cast<std::int64_t>(context.session.attempt().marked.size())}}),
              {Font::small, color::muted});
    if (moves) pointToggles(context, column);
  }
  const Button spec{"exercise.check", context.text(open     ? "exercise.check"
                                                   : judged ? "exercise.again"
                                                            : "exercise.return")};
  if (button(context.frame, column.take(), spec))
    context.dispatch(app::Seek{page.scene->step + int{open}});
}

}  // namespace

void questionPanel(Context& context, Column& column, const app::LessonPage& page) {
  const app::Question& question = page.question;
  const auto feedback = app::judge(context.session);
  if (question.ask == app::Ask::choice) optionButtons(context, column, question);
  if (question.ask == app::Ask::moves || question.ask == app::Ask::center) {
    predictionControls(context, column, page, feedback.has_value());
  }
  std::string words;
  if (feedback) {
    const bool isChallenge = question.ask == app::Ask::challenge;
    if (!isChallenge) words = context.rich({feedback->right ? "exercise.right" : "exercise.wrong"});
    for (const Message& sentence : feedback->sentences)
      words.append(words.empty() ? "" : " ") += context.rich(sentence);
    if (question.why && (feedback->right || !isChallenge))
      words += " " + lessonText(context, *question.why);
  }
  verdictBox(context.frame, column, "exercise.feedback", words, feedback && feedback->right);
}

}  // namespace clusterlab::ui
