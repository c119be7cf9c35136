#include "ui/data/data_panels.hpp"

namespace clusterlab::ui {
namespace {

void axisSelects(Context& context, Column& column) {
  const app::Document& document = context.document();
  const std::optional<app::Axes>& axes = context.session.view().axes;
  const int dimensions = document.points->dimensions();
  for (int axis = 0; axis < (axes ? 2 : 1); ++axis) {
    const std::string key = axis == 0 ? "axes.x" : "axes.y";
    std::vector<std::string> names{context.text("axes.components")};
    for (int index = 0; index < dimensions; ++index) {
      names.push_back(context.text(key + ".option", {{"name", document.columnName(index)}}));
    }
    const auto chosen = select(context.frame, column.take(), key, context.text(key), names,
                               axes ? (*axes)[axis] + 1 : 0);
    if (!chosen) continue;
    app::View view = context.session.view();
    view.window.reset();
    view.axes.reset();
    if (*chosen > 0) {
      app::Axes next = axes.value_or(app::Axes{0, 1});
      if (next[1 - axis] == *chosen - 1) next[1 - axis] = next[axis];
      next[axis] = *chosen - 1;
      view.axes = next;
    }
    context.dispatch(app::SetView{view});
  }
}

}  // namespace

void tableSummary(Context& context, Column& column) {
  const app::Document& document = context.document();
  if (const tables::PreparedPtr& prepared = document.table) {
    const std::string scaling(
        tables::scalingNames[std::to_underlying(prepared->preparation.scaling)]);
    paragraph(context.frame, column,
              context.rich({"data.summary",
                            {{"rows", document.points->size()},
                             {"count", document.points->dimensions()},
                             {"scaling", context.text("scaling." + scaling)}}}),
              {Font::small});
    for (const Notice& notice : context.session.loader().advice(document))
      note(context.frame, column, context.rich(notice.message));
    for (const Notice& notice : prepared->notices)
      note(context.frame, column, context.rich(notice.message));
    if (button(context.frame, column.take(), context.labelled("variables.title", icon::sliders))) {
      context.state.dialog = Dialog::variables;
    }
  }
  if (document.points->dimensions() <= 2) return;
  axisSelects(context, column);
  paragraph(context.frame, column,
            context.text("hint.projection", {{"count", document.points->dimensions()}}),
            {Font::small, color::muted});
}

}  // namespace clusterlab::ui
