#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

void parameterSlider(Context& context, Rect caption, Rect track, const Parameter& parameter) {
  const Parameters& chosen = context.document().options.parameters;
  const app::SnapshotPtr& snapshot = context.session.stepper().snapshot();
  // A value that the user has left open is shown as the run came to use it.
  const double value = !chosen.isSet(parameter) && snapshot ? snapshot->step.parameters[parameter]
                                                            : chosen[parameter];
  const std::string key = "parameter." + std::string(parameter.key);
  const std::string valueText = context.numbers().rounded({value});
  const Rect valueArea = caption.cutRight(36);
  label(context.frame, caption, context.text(key));
  label(context.frame, valueArea, valueText, {Font::bodyBold}, Align::right);
  const auto moved = slider(
      context.frame, track,
      {key, context.text(key), value, parameter.least, parameter.sliderEnd, 0.05, valueText});
  if (moved) context.edit(app::SetParameter{&parameter, *moved}, context.state.toolbox.gesture);
}

void methodPanel(Context& context, Column& column) {
  Frame& frame = context.frame;
  const Options& options = context.document().options;
  heading(frame, column.take(20), context.text("method.heading"));
  std::vector<std::string> names;
  for (const Method* method : methods()) {
    names.push_back(context.methodName(*method));
  }
  const auto current = std::ranges::find(methods(), options.method) - methods().begin();
  if (const auto chosen = select(frame, column.take(), "method", context.text("method.select"),
                                 names, static_cast<int>(current))) {
    context.edit(app::SetMethod{methods()[*chosen]});
  }
  if (const auto k = counter(frame, column.take(),
                             {"k", context.text("method.k"), context.text("method.fewer"),
                              context.text("method.more"), options.k, 1, limits::clusters})) {
    context.edit(app::SetClusterCount{*k});
  }
  for (const Parameter* parameter : options.method->parameters) {
    if (parameter->sliderEnd == 0) continue;
    const Rect caption = column.take(22, 0);
    parameterSlider(context, caption, column.take(28, 0), *parameter);
  }
}

}  // namespace clusterlab::ui
