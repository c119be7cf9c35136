#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

void parameterControl(Context& context, Column& column, const Parameter& parameter) {
  Frame& frame = context.frame;
  const std::string key = "parameter." + std::string(parameter.key);
  const std::string name = context.text(key);
  const double value = app::withPageDefaults(context.document().options).parameters[parameter];
  label(frame, column.take(18, 2), name, {Font::small, color::muted});
  std::optional<double> chosen;
  if (parameter.choices.empty()) {
    const auto typed = textField(frame, column.take(), {key, name, context.numbers().exact(value)});
    if (typed) chosen = context.readNumber(*typed);
  } else {
    const std::vector<std::string> names = context.texts(key + ".", parameter.choices);
    chosen = select(frame, column.take(), key, name, names, static_cast<int>(value));
  }
  if (chosen) context.edit(app::SetParameter{&parameter, *chosen});
}

}  // namespace

void optionsPanel(Context& context, Column& column) {
  Frame& frame = context.frame;
  if (!disclosure(frame, column.take(26, 2), "options", context.text("options.heading"),
                  context.state.optionsOpen)) {
    return;
  }
  for (const app::ViewFlag& flag : app::viewFlags) {
    const std::string key = "view." + std::string(flag.key);
    app::View view = context.session.view();
    if (!checkbox(frame, column.take(28, 0), key, context.text(key), view.*flag.member)) continue;
    view.*flag.member = !(view.*flag.member);
    context.dispatch(app::SetView{view});
  }
  column.y += gap;
  for (const Parameter* parameter : context.document().options.method->parameters) {
    if (parameter->sliderEnd == 0) parameterControl(context, column, *parameter);
  }
}

}  // namespace clusterlab::ui
