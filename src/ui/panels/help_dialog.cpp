#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

void licenceNotices(Context& context, Column& column) {
  Frame& frame = context.frame;
  Presentation& presentation = context.state.presentation;
  if (!disclosure(frame, column.take(28), "help.licences", context.text("help.licences"),
                  presentation.licencesOpen)) {
    return;
  }
  const Value::Object& licences = *presentation.licences.as<Value::Object>();
  std::vector<std::string> names(licences.size());
  std::ranges::transform(licences, names.begin(), &Field::key);
  presentation.licence = select(frame, column.take(), "help.library", context.text("help.library"),
                                std::move(names), presentation.licence)
                             .value_or(presentation.licence);
  for (const Value& text : *licences[presentation.licence].value.as<Value::List>()) {
    paragraph(frame, column, *text.as<std::string>(), {Font::small});
    frame.nodes.back().attributes.emplace_back("lang", "en");
  }
}

}  // namespace

void helpDialog(Context& context, Column& column) {
  for (const std::string topic : {"help.picture", "help.keys", "help.plot", "help.credits"}) {
    column.y += gap;
    heading(context.frame, column.take(20, 2), context.text(topic));
    paragraph(context.frame, column, context.rich({topic + ".text"}));
  }
  licenceNotices(context, column);
}

}  // namespace clusterlab::ui
