#pragma once

#include "core/table/import.hpp"
#include "platform/js_value.hpp"

namespace clusterlab::platform {

/// `tables::Import` for web/table/read.ts, in both modules. web/table/reader.ts describes the
/// calls. Each returns a reply of the bridge.
class TableReader {
 public:
  using val = emscripten::val;

  TableReader(const val& helpers, const val& texts);

  val open(const val& options, const std::string& head, double size);
  val beginText(const std::string& encoding, const std::string& head, const val& splits);
  val sheetsToTry(const val& sheets);
  val beginSheet(const std::string& sheet, const val& sheets);
  val add(const std::string& packedRows);
  val advance(double budget);
  val result(int rows);
  val fail(const std::string& fault, const std::string& detail);

  /// For the page, which takes the table without a copy. That is null until it has been read.
  [[nodiscard]] const tables::Reading& reading() const { return import_->reading(); }

 private:
  Bridge bridge_;
  Catalog catalog_;
  std::unique_ptr<tables::Import> import_;
};

}  // namespace clusterlab::platform
