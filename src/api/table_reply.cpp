#include "api/table_reply.hpp"

#include "core/table/table_format.hpp"

namespace clusterlab::api {
namespace {

Value writeDialect(const tables::Dialect& dialect) {
  Value::Object fields{{"decimal", std::string{dialect.decimal}},
                       {"header", dialect.header},
                       {"lastRow", dialect.lastRow}};
  if (dialect.separator) {
    fields.emplace_back("encoding", dialect.encoding);
    fields.emplace_back("separator", *dialect.separator);
  } else {
    fields.emplace_back("sheet", dialect.sheet);
  }
  return fields;
}

Value::Object writeRemark(std::string_view code, const Message& message, const Catalog& catalog) {
  return {{"code", code}, {"message", catalog.plain(message)}};
}

}  // namespace

Value writeReading(const tables::Reading& reading, int rows, const Catalog& catalog) {
  Value::List columns;
  for (const tables::Column& column : reading.table->columns) {
    columns.emplace_back(tables::writeColumn(column, rows));
  }
  Value::List notices;
  Value::List questions;
  for (const auto& [code, message, answers] : reading.remarks.questions) {
    // A question is also a notice, so that a caller who reads only those is told of the guess.
    notices.emplace_back(writeRemark(
        code,
        {"notice.table.assumed",
         {{"question", catalog.plain(message)}, {"answer", catalog.plain(answers.front().label)}}},
        catalog));
    Value::List choices;
    for (const auto& [label, options] : answers) {
      choices.emplace_back(Value::Object{{"label", catalog.plain(label)}, {"options", options}});
    }
    Value::Object question = writeRemark(code, message, catalog);
    question.emplace_back("answers", std::move(choices));
    questions.emplace_back(std::move(question));
  }
  for (const auto& [code, message] : reading.remarks.notices) {
    notices.emplace_back(writeRemark(code, message, catalog));
  }
  Value::Object fields{{"rowCount", reading.table->rowCount()},
                       {"dialect", writeDialect(reading.dialect)},
                       {"notices", std::move(notices)},
                       {"questions", std::move(questions)}};
  fields.emplace_back("columns", std::move(columns));
  return fields;
}

}  // namespace clusterlab::api
