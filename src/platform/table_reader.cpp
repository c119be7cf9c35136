#include "platform/table_reader.hpp"

#include <emscripten/bind.h>

#include "api/table_reply.hpp"
#include "core/table/cell_text.hpp"

namespace clusterlab::platform {
namespace {

std::vector<std::string> textsOf(const emscripten::val& array) {
  return emscripten::vecFromJSArray<std::string>(array);
}

}  // namespace

using emscripten::val;

TableReader::TableReader(const val& helpers, const val& texts)
    : bridge_(helpers),
      catalog_(bridge_.read(texts).value()),
      import_(std::make_unique<tables::Import>(tables::ReadOptions{})) {}

val TableReader::open(const val& options, const std::string& head, double size) {
  return bridge_.reply(
      [&]() -> Expected<Value> {
        auto settings = bridge_.read(options).and_then(tables::readReadOptions);
        if (!settings) return std::unexpected(settings.error());
        import_ = std::make_unique<tables::Import>(std::move(*settings));
        const auto type = tables::identifyFile(head, size);
        if (!type) return std::unexpected(type.error());
        if (*type == tables::FileType::workbook) return Value();
        return Value::List(tables::separators.begin(), tables::separators.end());
      },
      catalog_);
}

val TableReader::beginText(const std::string& encoding, const std::string& head,
                           const val& splits) {
  return bridge_.reply([&] { return import_->beginText(encoding, head, textsOf(splits)); },
                       catalog_);
}

val TableReader::sheetsToTry(const val& sheets) {
  return bridge_.reply(
      [&] {
        return import_->sheetsToTry(textsOf(sheets)).transform([](const auto& names) {
          return Value::List(names.begin(), names.end());
        });
      },
      catalog_);
}

val TableReader::beginSheet(const std::string& sheet, const val& sheets) {
  return bridge_.reply(
      [&] {
        import_->beginSheet(sheet, textsOf(sheets));
        return Value();
      },
      catalog_);
}

val TableReader::add(const std::string& packedRows) {
  return bridge_.reply([&] { return import_->add(packedRows).transform([] { return Value(); }); },
                       catalog_);
}

val TableReader::advance(double budget) {
  return bridge_.reply(
      [&] {
        return import_->advance(static_cast<std::int64_t>(budget)).transform([&](bool done) {
          return done ? Value() : Value(import_->progress());
        });
      },
      catalog_);
}

val TableReader::result(int rows) {
  return bridge_.reply(
      [&] { return reading().table ? api::writeReading(reading(), rows, catalog_) : Value(); },
      catalog_);
}

val TableReader::fail(const std::string& fault, const std::string& detail) {
  ErrorCode code = ErrorCode::invalidTable;
  if (fault == "encoding") code = ErrorCode::invalidOption;
  if (fault == "unpacked-size") code = ErrorCode::tooLarge;
  return bridge_.reply(
      [&] {
        return refuse(
            code, "error.file." + fault,
            {{"row", import_->rowsSeen() + 1}, {"found", tables::printable(detail, false)}});
      },
      catalog_);
}

EMSCRIPTEN_BINDINGS(table_reader) {
  emscripten::class_<TableReader>("TableReader")
      .constructor<const val&, const val&>()
      .function("open", &TableReader::open)
      .function("beginText", &TableReader::beginText)
      .function("sheetsToTry", &TableReader::sheetsToTry)
      .function("beginSheet", &TableReader::beginSheet)
      .function("add", &TableReader::add)
      .function("advance", &TableReader::advance)
      .function("result", &TableReader::result)
      .function("fail", &TableReader::fail);
}

}  // namespace clusterlab::platform
