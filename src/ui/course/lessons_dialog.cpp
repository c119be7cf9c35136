#include "ui/course/course_panels.hpp"

namespace clusterlab::ui {

void lessonsDialog(Context& context, Column& column) {
  Frame& frame = context.frame;
  const Value& lessons = context.state.presentation.lessons;
  const int perRow = column.width > 480 ? 2 : 1;
  const Value::Object& all = *lessons.as<Value::Object>();
  const int rows = (static_cast<int>(all.size()) + perRow - 1) / perRow;
  const Rect list = column.take(rows * (controlHeight + 2), 12);
  for (int index = 0; const auto& [id, lesson] : all) {
    const auto [across, down] = std::div(index++, rows);
    const Rect area{list.x + across * list.width / perRow, list.y + down * (controlHeight + 2),
                    list.width / perRow - 4, controlHeight};
    const auto title = app::readTranslated(lesson["title"], "title");
    const Button spec{
        .id = "lesson." + id,
        .label = std::to_string(index) + " · " + (title ? lessonText(context, *title) : id),
        .look = Look::quiet,
        .align = Align::left};
    if (!button(frame, area, spec)) continue;
    const auto scene = app::readScene(Value::Object{{"version", app::sceneVersion}, {"lesson", id}},
                                      {context.session.presets(), &lessons});
    context.dispatch(scene ? app::Action(app::OpenScene{*scene})
                           : app::SetAlert{scene.error().message});
    context.state.dialog = Dialog::none;
  }

  Rect row = column.take();
  if (button(frame, row.cutLeft((row.width - gap) / 2, gap),
             context.labelled("worksheet.title", icon::worksheet))) {
    context.state.dialog = Dialog::worksheet;
    context.state.presentation.statusKey.clear();
  }
  if (button(frame, row, context.labelled("lessons.open", icon::open))) {
    context.requests.push_back({"open"});
    context.state.dialog = Dialog::none;
  }
}

}  // namespace clusterlab::ui
