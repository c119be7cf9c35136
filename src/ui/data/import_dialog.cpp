#include "core/table/cell_text.hpp"
#include "ui/data/data_panels.hpp"
#include "ui/text_table.hpp"

namespace clusterlab::ui {
namespace {

constexpr int previewRows = 5;
constexpr std::array separatorKeys{"tab", "semicolon", "bar", "comma", "space", "none"};

void readAgainWith(Context& context, Value options) {
  context.requests.push_back({.name = "read-again", .data = std::move(options)});
}

void setReadOption(Context& context, const char* key, Value value) {
  readAgainWith(context, Value::Object{{key, std::move(value)}});
}

void questions(Context& context, Column& column, const tables::Remarks& remarks) {
  for (int number = 0; const tables::Question& question : remarks.questions) {
    note(context.frame, column, context.rich(question.message));
    Flow answers(context, column);
    for (const tables::Answer& answer : question.answers) {
      const Button spec{"answer." + std::to_string(number++),
                        withoutEmphasis(context.rich(answer.label))};
      if (answers.button(spec)) readAgainWith(context, answer.options);
    }
  }
  for (const Notice& notice : remarks.notices) {
    if (std::ranges::contains(remarks.questions, notice.code, &tables::Question::code)) continue;
    paragraph(context.frame, column, context.rich(notice.message), {Font::small, color::muted});
  }
}

void preview(Context& context, Column& column, const tables::Reading& reading) {
  const tables::Table& table = *reading.table;
  TextTable shown{"import.preview",
                  context.text("import.preview"),
                  {{context.text("import.row")}, {context.text("import.kind")}}};
  const int rows = std::min(previewRows, table.rowCount());
  for (int row = 0; row < rows; ++row)
    shown.rows.push_back({std::to_string(reading.fileRows[row])});
  for (const tables::Column& own : table.columns) {
    shown.rows[0].push_back(nameWithUnit(own));
    shown.rows[1].push_back(
        context.text("kind." + std::string(tables::kindNames[std::to_underlying(own.kind)])));
    for (int row = 0; row < rows; ++row)
      shown.rows[row + 2].push_back(cellInWords(context, own, row));
  }
  textTable(context, column, shown);
}

Rect labelledRow(Context& context, Column& column, const std::string& name) {
  Rect row = column.take(Flow::height, 4);
  label(context.frame, row.cutLeft(std::round(row.width * 0.45F), gap), name);
  return row;
}

/// Without a reading, the first option stands for what the page works out by itself.
std::optional<int> settingSelect(Context& context, Column& column, const std::string& key,
                                 std::vector<std::string> names, std::ptrdiff_t current) {
  const bool unknown = std::cmp_greater_equal(current, names.size());
  if (unknown) names.push_back(context.text("import.automatic"));
  const auto count = static_cast<int>(names.size()) - int{unknown};
  const auto chosen = select(context.frame, labelledRow(context, column, context.text(key)), key,
                             context.text(key), names, unknown ? count : current);
  return chosen < count ? chosen : std::nullopt;
}

void textSettings(Context& context, Column& column, const tables::Dialect& dialect) {
  std::vector<std::string> names = context.texts("separator.", separatorKeys);
  const auto separator = std::ranges::find(tables::separators, dialect.separator.value_or("?")) -
                         tables::separators.begin();
  if (const auto chosen = settingSelect(context, column, "import.separator", names, separator)) {
    setReadOption(context, "separator", tables::separators[*chosen]);
  }
  names = {"utf-8", "windows-1252", "windows-1250", "macintosh", "utf-16le"};
  const std::string encoding = tables::lowerCase(dialect.encoding);
  if (!encoding.empty() && !std::ranges::contains(names, encoding)) names.push_back(encoding);
  if (const auto chosen = settingSelect(context, column, "import.encoding", names,
                                        std::ranges::find(names, encoding) - names.begin())) {
    setReadOption(context, "encoding", names[*chosen]);
  }
}

void readingSettings(Context& context, Column& column, const tables::Reading& reading) {
  const tables::Dialect& dialect = reading.dialect;
  if (dialect.sheet.empty()) textSettings(context, column, dialect);
  const std::vector marks{context.text("decimal.point"), context.text("decimal.comma")};
  if (const auto chosen = settingSelect(context, column, "import.decimal", marks,
                                        reading.table ? int{dialect.decimal == ','} : 2)) {
    setReadOption(context, "decimal", tables::decimalMarks[*chosen]);
  }
  for (const auto& [option, value] :
       {std::pair{"header", dialect.header}, std::pair{"lastRow", dialect.lastRow}}) {
    const std::string key = std::string("import.") + option;
    const auto typed =
        textField(context.frame, labelledRow(context, column, context.text(key)),
                  {key, context.text(key), reading.table ? std::to_string(value) : ""});
    if (const auto row = context.readWholeNumber(typed, context.text(key), 0, 2 * limits::points))
      setReadOption(context, option, *row);
  }
  if (!reading.table) return;
  const std::vector<std::string> kinds = context.texts("kind.", tables::kindNames);
  for (int index = 0; const tables::Column& own : reading.table->columns) {
    const auto chosen = select(
        context.frame, labelledRow(context, column, own.name), "kind." + std::to_string(index++),
        context.text("import.kind-of", {{"name", own.name}}), kinds, std::to_underlying(own.kind));
    if (chosen)
      setReadOption(context, "kinds", Value::Object{{own.name, tables::kindNames[*chosen]}});
  }
}

}  // namespace

std::string cellInWords(const Context& context, const tables::Column& column, int row) {
  if (column.isMissing(row)) return "–";
  return column.isNumeric() ? context.numbers().exact(column.numbers[row])
                            : shortened(column.texts[row], app::longestName);
}

void importDialog(Context& context, Column& column) {
  Frame& frame = context.frame;
  Import& import = context.state.import;
  const tables::Reading& reading = import.reading;
  const std::string size =
      reading.table ? context.text("import.size", {{"rows", reading.table->rowCount()},
                                                   {"count", reading.table->columnCount()}})
                    : "";
  label(frame, column.take(20, 2), import.fileName + size, {Font::bodyBold}, Align::left, "status");
  const Rect bar = column.take(4, 8);
  if (import.progress) progressBar(frame, bar, context.text("lab.progress"), *import.progress);
  if (!import.problem.empty()) verdictBox(frame, column, "import.problem", import.problem, false);
  if (reading.table) {
    questions(context, column, reading.remarks);
    preview(context, column, reading);
  }
  const bool settable = reading.table || !import.problem.empty();
  if (settable && disclosure(frame, column.take(28, 4), "import.settings",
                             context.text("import.settings"), import.settingsOpen)) {
    readingSettings(context, column, reading);
  }

  Rect row = column.take();
  Button use = context.labelled("import.use");
  use.look = Look::primary;
  use.enabled = reading.table && !import.progress;
  const Rect useArea = row.cutRight(widthOf(frame.painter, use), gap);
  const bool cancelled = button(frame, row.cutRight(110), context.labelled("import.cancel"));
  const bool used = button(frame, useArea, use);
  if (used) {
    context.dispatch(app::LoadTable{reading.table});
    context.state.importedDecimal =
        reading.dialect.separator == ";" || reading.dialect.decimal == ',' ? std::optional(',')
        : reading.dialect.separator == ","                                 ? std::optional('.')
                                                                           : std::nullopt;
  }
  if (used || cancelled) context.state.dialog = Dialog::none;
}

}  // namespace clusterlab::ui
