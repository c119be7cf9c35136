#include "app/export/script.hpp"
#include "app/export/tables.hpp"
#include "core/table/csv_writer.hpp"
#include "ui/data/data_panels.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

/// A name, and a button for each format. Returns the format pressed, or nothing.
std::string_view formatRow(Context& context, Column& column, const std::string& id,
                           const std::string& name, std::initializer_list<const char*> formats) {
  constexpr float buttonWidth = 72;
  Frame& frame = context.frame;
  const float textWidth = column.width - formats.size() * (buttonWidth + gap);
  const float textHeight = layOutText(frame.painter, name, textWidth, {}).height;
  Rect row = column.take(std::max(controlHeight, textHeight));
  Column words{row.x, row.center().y - textHeight / 2, textWidth};
  paragraph(frame, words, name);
  row = row.inset(0, (row.height - controlHeight) / 2);
  row.cutLeft(textWidth, gap);
  std::string_view pressed;
  for (const char* format : formats) {
    const Button spec{.id = "export." + id + "." + format,
                      .label = format,
                      .icon = icon::save,
                      .enabled = !context.session.saving(),
                      .name = context.text("export.as", {{"name", name}, {"format", format}})};
    if (button(frame, row.cutLeft(buttonWidth, gap), spec)) pressed = format;
  }
  return pressed;
}

/// All of a file must fit into memory, and into one of the browser's strings.
bool refuseIfHuge(Context& context, Column& column, double values, const std::string& name) {
  constexpr int mostValues = 5'000'000;
  if (values <= mostValues) return false;
  note(context.frame, column,
       context.text("export.too-large", {{"name", name}, {"limit", mostValues}}));
  return true;
}

app::RunRecord recordOfRun(const Context& context) {
  const app::Stepper& stepper = context.session.stepper();
  return {context.document(), stepper.timeline().steps(), stepper.snapshot()};
}

void tableRows(Context& context, Column& column) {
  const app::Stepper& stepper = context.session.stepper();
  if (context.document().table &&
      !formatRow(context, column, "table.own", context.text("export.table.own"), {"CSV"}).empty()) {
    saveClusters(context);
  }
  for (const TextTable& table : context.textTables) {
    if (formatRow(context, column, table.id, table.name, {"CSV"}).empty()) continue;
    tables::CsvWriter csv(context.numbers().decimal);
    for (const auto& row : table.rows) {
      for (const std::string& cell : row) csv.text(cell);
      csv.endRow();
    }
    context.requests.push_back({"text", csv.take(), table.id + ".csv"});
  }
  for (const app::ExportTable& table : app::exportTables()) {
    const std::string id(table.id);
    const std::string name = context.text("export.table." + id);
    const double cells = table.cellCount(stepper.timeline(), *stepper.snapshot());
    if (cells == 0 || refuseIfHuge(context, column, cells, name)) continue;
    if (formatRow(context, column, "table." + id, name, {"CSV"}).empty()) continue;
    context.dispatch(app::SaveFile{id + ".csv", std::bind_front(table.write, recordOfRun(context),
                                                                std::cref(context.catalog()))});
  }
}

void scriptRow(Context& context, Column& column, const app::ScriptLanguage& language) {
  const app::Timeline& run = context.session.stepper().timeline();
  const Value& templates = context.state.presentation.templates;
  const std::string own = app::templateName(run, language);
  const std::string tool(language.name);
  if (templates[own].isNull()) {
    paragraph(context.frame, column, context.text("export.no-counterpart", {{"tool", tool}}),
              {Font::body, color::muted});
    return;
  }
  const std::string name = context.text("script." + own);
  const std::string ending = "." + std::string(language.extension);
  if (refuseIfHuge(context, column, run.points->rows().size(), name)) return;
  if (formatRow(context, column, tool, name, {ending.c_str()}).empty()) return;
  context.dispatch(app::SaveFile{
      "run" + ending, std::bind_front(app::writeScript, recordOfRun(context), own,
                                      std::cref(templates), std::cref(context.catalog()))});
}

}  // namespace

void figureRow(Context& context, Column& column, const Figure& figure) {
  const std::string_view format =
      formatRow(context, column, figure.id, figure.name, {"SVG", "PNG"});
  if (format.empty()) return;
  const std::string title = figure.titled ? figure.name : "";
  context.state.presentation.sheet =
      app::sheetOf(figure.drawing, title, context.frame.painter.widthOf(title, Font::smallBold));
  const char* kind = format == "SVG" ? "svg" : "png";
  context.requests.push_back({kind, "", figure.id + "." + kind});
}

void exportDialog(Context& context, Column& column) {
  const auto section = [&](const char* key) {
    column.y += gap;
    heading(context.frame, column.take(20, 4), context.text(key));
  };
  section("export.figures");
  for (const Figure& figure : context.figures) figureRow(context, column, figure);

  const app::Stepper& stepper = context.session.stepper();
  if (stepper.timeline().result() == nullptr || !context.session.settled()) {
    const bool hopeless = stepper.timeline().problem() != nullptr;
    note(context.frame, column, context.text(hopeless ? "export.no-run" : "export.computing"));
  } else {
    section("export.tables");
    tableRows(context, column);
    section("export.scripts");
    for (const auto& language : app::scriptLanguages) scriptRow(context, column, language);
  }
  dialogStatus(context, column);
}

}  // namespace clusterlab::ui
