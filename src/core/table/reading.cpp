#include "core/table/reading.hpp"

#include "core/input/fields.hpp"
#include "core/table/cell_text.hpp"
#include "core/table/cells.hpp"

namespace clusterlab::tables {
namespace {

std::unexpected<Error> wrongForm(const char* key, std::string_view name, const Value& value) {
  return refuse(ErrorCode::invalidOption, key,
                {{"name", std::string(name)}, {"found", value.excerpt()}});
}

Expected<void> readTextOption(const Field& field, std::optional<std::string>& target) {
  const auto* text = field.value.as<std::string>();
  if (text == nullptr) return wrongForm("error.table.text", field.key, field.value);
  target = *text;
  return {};
}

Expected<void> readRowOption(const Field& field, int least, std::optional<int>& target) {
  return readWholeNumber(field.value, field.key, least, 1e9).transform([&](double row) {
    target = static_cast<int>(row);
  });
}

Expected<void> readMissingOption(const Field& field, std::vector<std::string>& marks) {
  const auto* list = field.value.as<Value::List>();
  if (list == nullptr) return wrongForm("error.table.texts", field.key, field.value);
  for (const Value& item : *list) {
    const auto* text = item.as<std::string>();
    if (text == nullptr) return wrongForm("error.table.texts", field.key, item);
    marks.emplace_back(trimmed(*text));
  }
  return {};
}

Expected<void> readKindsOption(const Field& field, ReadOptions& options) {
  const auto* columns = field.value.as<Value::Object>();
  if (columns == nullptr) return wrongForm("error.object", field.key, field.value);
  for (const auto& [name, value] : *columns) {
    const auto kind = readChoice(value, "kinds." + name, kindNames);
    if (!kind) return std::unexpected(kind.error());
    options.kinds.emplace_back(name, static_cast<Kind>(*kind));
  }
  return {};
}

Expected<void> readOneOption(const Field& field, ReadOptions& options) {
  const auto& [key, value] = field;
  if (value.isNull()) return {};
  if (key == "encoding") return readTextOption(field, options.encoding);
  if (key == "sheet") return readTextOption(field, options.sheet);
  if (key == "header") return readRowOption(field, 0, options.header);
  if (key == "lastRow") return readRowOption(field, 1, options.lastRow);
  if (key == "missing") return readMissingOption(field, options.missing);
  if (key == "kinds") return readKindsOption(field, options);
  if (key == "decimal") {
    return readChoice(value, key, decimalMarks).transform([&](int index) {
      options.decimal = decimalMarks[index].front();
    });
  }
  const auto index = readChoice(value, key, separators);
  if (!index) return wrongForm("error.table.separator", key, value);
  options.separator = separators[*index];
  return {};
}

}  // namespace

Expected<ReadOptions> readReadOptions(const Value& value) {
  static constexpr std::array<std::string_view, 8> keys{
      "encoding", "sheet", "separator", "decimal", "header", "lastRow", "missing", "kinds"};
  if (auto known = checkKeys(value, "options", keys); !known) return std::unexpected(known.error());
  ReadOptions options;
  for (const Field& field : *value.as<Value::Object>()) {
    if (auto read = readOneOption(field, options); !read) return std::unexpected(read.error());
  }
  return options;
}

std::string quotedCell(std::string_view text) { return Value(shownText(text)).excerpt(); }

}  // namespace clusterlab::tables
