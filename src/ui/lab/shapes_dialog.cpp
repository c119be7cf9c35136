#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {
namespace {

constexpr float shapeNameWidth = 96;

void loadGridCell(Context& context, const GridRow& row, const GridCell& cell) {
  app::Document document{
      .points = row.points,
      .source = {std::string(row.generator->id), row.points->size(),
                 std::max(row.generator->standardGroups, 1), GridSettings().seed},
      .options = cell.options};
  document.options.parameters = {};
  context.dispatch(app::OpenScene{{.document = document,
                                   .lesson = context.session.lesson(),
                                   .page = context.session.pageIndex()}});
}

void gridCell(Context& context, Rect area, const GridRow& row, const GridCell& cell,
              app::Thumbnails& thumbnails, const app::Plane& plane) {
  constexpr double goodAgreement = 0.8;
  Frame& frame = context.frame;
  const Method& method = *cell.options.method;
  const std::string id = "cell." + std::string(row.generator->id) + "." + std::string(method.id);
  const bool good = cell.agreement >= goodAgreement;
  frame.painter.draw(app::Panel{area, good ? color::success : color::paper,
                                frame.hovered(id) ? color::accent : color::rule, 5});
  Rect inner = area.inset(2, 2);
  const Rect caption = area.width >= 100 ? inner.cutRight(30) : inner.cutBottom(13);
  Step end = cell.result.last;
  end.assignment = {.partition = cell.labels};
  frame.painter.draw(thumbnails.draw(inner, plane, method, end));
  const std::string score = context.numbers().fixed(std::max(cell.agreement, 0.0), 2);
  frame.painter.draw(app::Text{{caption.right() - 2, caption.bottom() - 7},
                               score,
                               color::ink,
                               Align::right,
                               good ? Font::smallBold : Font::small});
  const std::string name = context.text(
      "shapes.cell", {{"method", context.methodName(method)},
                      {"shape", context.text("source." + std::string(row.generator->id))},
                      {"score", score}});
  if (hotspot(frame, area, {id, name})) loadGridCell(context, row, cell);
}

}  // namespace

void shapesDialog(Context& context, Column& column) {
  Frame& frame = context.frame;
  const app::Lab& lab = context.session.lab();
  paragraph(frame, column, context.text("shapes.about", {{"count", GridSettings().starts}}),
            {Font::small, color::muted});
  const Rect bar = column.take(3, 4);
  if (const auto progress = lab.progress())
    progressBar(frame, bar, context.text("lab.progress"), *progress);

  const float width =
      std::max(std::floor((column.width - shapeNameWidth) / methods().size()), 68.F);
  const auto caption = [&](Rect area, const std::string& words) {
    const TextLayout layout = layOutText(frame.painter, words, area.width - gap, {Font::smallBold});
    layout.draw(frame.painter, {area.x + 2, area.center().y - layout.height / 2});
  };
  Rect head = column.take(36, 0);
  head.cutLeft(shapeNameWidth);
  for (const Method* method : methods())
    caption(head.cutLeft(width),
            width >= 110 ? context.methodName(*method)
                         : context.text("method." + std::string(method->id) + ".short"));

  context.state.shapeThumbnails.resize(lab.shapes().size());
  for (std::size_t index = 0; const GridRow& row : lab.shapes()) {
    Rect line = column.take(66, 3);
    caption(line.cutLeft(shapeNameWidth), context.text("source." + std::string(row.generator->id)));
    const app::Plane plane(row.points);
    for (const GridCell& cell : row.cells) {
      gridCell(context, line.cutLeft(width - 3, 3), row, cell, context.state.shapeThumbnails[index],
               plane);
    }
    ++index;
  }
}

}  // namespace clusterlab::ui
