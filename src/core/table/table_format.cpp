#include "core/table/table_format.hpp"

#include "core/input/fields.hpp"
#include "core/input/matrix.hpp"
#include "core/limits.hpp"
#include "core/table/cell_text.hpp"

namespace clusterlab::tables {
namespace {

/// Leaves `target` as it is if `value` is null.
template <class Enum>
Expected<void> readEnum(const Value& value, std::string_view name,
                        std::span<const std::string_view> names, Enum& target) {
  if (value.isNull()) return {};
  return readChoice(value, name, names).transform([&](int index) {
    target = static_cast<Enum>(index);
  });
}

Expected<void> readLabel(const Value& value, const char* name, std::string& target) {
  const auto* text = value.as<std::string>();
  if (text == nullptr) {
    return refuse(ErrorCode::invalidTable, "error.table.text",
                  {{"name", name}, {"found", value.excerpt()}});
  }
  target = printable(*text, false);
  return {};
}

Expected<void> appendValue(const Value& value, Column& column) {
  const auto* number = value.as<double>();
  const auto* text = value.as<std::string>();
  if (column.isNumeric() && value.isNull()) {
    column.numbers.push_back(missingNumber);
  } else if (column.isNumeric() && number != nullptr && std::abs(*number) <= limits::magnitude) {
    column.numbers.push_back(*number);
  } else if (!column.isNumeric() && (text != nullptr || value.isNull())) {
    column.texts.push_back(text != nullptr ? printable(*text, true) : "");
  } else {
    return refuse(ErrorCode::invalidTable,
                  column.isNumeric() ? "error.table.number-value" : "error.table.text-value",
                  {{"row", column.size() + 1},
                   {"column", column.name},
                   {"found", value.excerpt()},
                   {"limit", Number{limits::magnitude}}});
  }
  return {};
}

template <class Values>
Expected<void> appendValues(const Values* values, Column& column) {
  if (values == nullptr) return {};
  for (const auto& value : *values) {
    if (auto added = appendValue(value, column); !added) return added;
  }
  return {};
}

Expected<void> readColumn(const Value& value, Column& column, ColumnUse& use) {
  static constexpr std::array<std::string_view, 6> keys{"name", "kind",   "unit",
                                                        "role", "weight", "values"};
  auto read = checkKeys(value, "columns", keys);
  if (read) read = readLabel(value["name"], "name", column.name);
  if (read && !value["unit"].isNull()) read = readLabel(value["unit"], "unit", column.unit);
  if (read) read = readEnum(value["kind"], "kind", kindNames, column.kind);
  use.role = column.isNumeric() ? Role::variable : Role::ignored;
  if (read) read = readEnum(value["role"], "role", roleNames, use.role);
  if (read) read = checkRole(column, use.role);
  if (read && !value["weight"].isNull()) {
    read = readNumber(value["weight"], "weight", 0, largestWeight).transform([&](double weight) {
      use.weight = weight;
    });
  }
  if (read) read = appendValues(value["values"].as<Value::Numbers>(), column);
  if (read) read = appendValues(value["values"].as<Value::List>(), column);
  return read;
}

Expected<void> readColumns(const Value& value, Table& table, Preparation& preparation) {
  const auto* list = value.as<Value::List>();
  if (list == nullptr || list->empty()) return refuse(ErrorCode::invalidTable, "error.table.form");
  for (const Value& item : *list) {
    Column& column = table.columns.emplace_back();
    if (auto read = readColumn(item, column, preparation.uses.emplace_back()); !read) return read;
    if (column.size() == 0) return refuse(ErrorCode::invalidTable, "error.table.form");
    if (column.size() != table.rowCount()) {
      return refuse(
          ErrorCode::invalidTable, "error.table.length",
          {{"column", column.name}, {"found", column.size()}, {"expected", table.rowCount()}});
    }
    if (auto size = checkSize(column.size(), static_cast<double>(list->size())); !size) return size;
  }
  return {};
}

Value writeValues(const Column& column, int rows) {
  if (column.isNumeric()) {
    const auto numbers = std::span(column.numbers).first(rows);
    if (std::ranges::none_of(numbers, [](double number) { return std::isnan(number); })) {
      return Value::Numbers(numbers.begin(), numbers.end());
    }
  }
  Value::List values(rows);
  for (int row = 0; row < rows; ++row) {
    if (column.isMissing(row)) continue;
    values[row] = column.isNumeric() ? Value(column.numbers[row]) : Value(column.texts[row]);
  }
  return values;
}

}  // namespace

Expected<Dataset> readDataset(const Value& value) {
  static constexpr std::array<std::string_view, 3> keys{"credit", "scaling", "columns"};
  const auto table = std::make_shared<Table>();
  Dataset dataset{table, {}};
  auto read = checkKeys(value, "table", keys);
  if (read && !value["credit"].isNull())
    read = readLabel(value["credit"], "credit", dataset.credit);
  if (read) read = readEnum(value["scaling"], "scaling", scalingNames, dataset.preparation.scaling);
  if (read) read = readColumns(value["columns"], *table, dataset.preparation);
  if (read) return dataset;
  if (read.error().code == ErrorCode::invalidOption) read.error().code = ErrorCode::invalidTable;
  return std::unexpected(read.error());
}

Value::Object writeColumn(const Column& column, int rows) {
  Value::Object fields{{"name", column.name}, {"kind", kindNames[std::to_underlying(column.kind)]}};
  if (!column.unit.empty()) fields.emplace_back("unit", column.unit);
  fields.emplace_back("values", writeValues(column, std::min(rows, column.size())));
  return fields;
}

Value writeDataset(const Dataset& dataset) {
  Value::List columns;
  for (const Column& column : dataset.table->columns) {
    const ColumnUse& use = dataset.preparation.uses[columns.size()];
    Value::Object fields = writeColumn(column, column.size());
    fields.emplace_back("role", roleNames[std::to_underlying(use.role)]);
    if (use.weight != 1) fields.emplace_back("weight", use.weight);
    columns.emplace_back(std::move(fields));
  }
  Value::Object fields{{"scaling", scalingNames[std::to_underlying(dataset.preparation.scaling)]}};
  if (!dataset.credit.empty()) fields.emplace_back("credit", dataset.credit);
  fields.emplace_back("columns", std::move(columns));
  return fields;
}

}  // namespace clusterlab::tables
