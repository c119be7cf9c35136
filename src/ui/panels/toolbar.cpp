#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

namespace {

Message whyOff(const ToolInfo& tool, const app::Document& document) {
  if (tool.needsExactPlane && document.points->dimensions() > 2) {
    return {"error.tool-plane", {{"count", document.points->dimensions()}}};
  }
  return {document.table ? "error.table-points" : "error.fixed-points"};
}

}  // namespace

void toolbar(Context& context, Rect area) {
  Frame& frame = context.frame;
  const auto group = frame.open({"tools", "group", context.text("tool.list"), area});
  Rect row = area.inset(context.compact ? 8 : 10, (area.height - controlHeight) / 2);
  const Tool inHand = context.state.toolbox.tool(context.session);

  std::vector<Button> buttons;
  for (const ToolInfo& info : tools) {
    Button& spec =
        buttons.emplace_back(context.labelled("tool." + std::string(info.id), info.icon));
    spec.look = Look::quiet;
    spec.pressed = info.tool == inHand;
    spec.enabled = info.worksOn(context.session);
  }
  Button snap = context.iconButton("view.snap", icon::snap);
  snap.id = "tool.snap";
  snap.look = Look::quiet;
  snap.pressed = context.session.view().snap;
  const Rect snapArea = row.cutRight(controlHeight, 2);

  // Where there is little room, only the tool in hand keeps its label; with less, none does.
  const auto fits = [&] {
    float width = 0;
    for (const Button& spec : buttons) width += widthOf(frame.painter, spec) + 2;
    return width <= row.width;
  };
  for (const bool spareInHand : {true, false}) {
    if (fits()) break;
    for (Button& spec : buttons) spec.iconOnly = !spareInHand || spec.pressed != true;
  }

  for (std::size_t index = 0; index < buttons.size(); ++index) {
    const Button& spec = buttons[index];
    if (!spec.enabled && frame.received(spec.id, ControlEvent::Kind::activate)) {
      context.dispatch(app::SetAlert{whyOff(tools[index], context.document())});
    }
    if (!button(frame, row.cutLeft(widthOf(frame.painter, spec), 2), spec)) continue;
    context.state.toolbox.chosen = tools[index].tool;
    if (tools[index].tool == Tool::paint) context.dispatch(app::Seek{0});
  }
  if (button(frame, snapArea, snap)) {
    app::View view = context.session.view();
    view.snap = !view.snap;
    context.dispatch(app::SetView{view});
  }
}

}  // namespace clusterlab::ui
