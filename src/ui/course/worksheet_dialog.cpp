#include "app/course/worksheet.hpp"
#include "core/table/cell_text.hpp"
#include "ui/course/course_panels.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

void worksheetDialog(Context& context, Column& column) {
  Frame& frame = context.frame;
  std::string& code = context.state.worksheetCode;
  paragraph(frame, column, context.text("worksheet.about"));
  const std::string name = context.text("worksheet.code");
  code = frame.received("worksheet.code", ControlEvent::Kind::input).value_or(code);
  textField(frame, column.take(controlHeight, 10), {"worksheet.code", name, code, name});

  const auto pressed = [&](const char* key, Icon icon) {
    Button spec = context.labelled(key, icon);
    spec.enabled = !tables::trimmed(code).empty();
    return button(frame, column.take(), spec);
  };
  for (const bool withSolution : {false, true}) {
    if (!pressed(withSolution ? "worksheet.save-solution" : "worksheet.save", icon::save)) continue;
    context.requests.push_back({"text", app::writeWorksheet(code, withSolution, context.catalog()),
                                (withSolution ? "solution-" : "worksheet-") +
                                    shortened(std::string(tables::trimmed(code)), 40) + ".html"});
  }
  if (pressed("worksheet.load", icon::play)) {
    context.dispatch(app::OpenScene{{app::worksheetTask(code)}});
    context.state.dialog = Dialog::none;
  }
  dialogStatus(context, column);
}

}  // namespace clusterlab::ui
