#pragma once

// Short ways to write down tables.

#include "core/table/table_format.hpp"
#include "support/examples.hpp"
#include "support/matchers.hpp"

namespace clusterlab::testing {

inline tables::Dataset datasetOf(const std::string& columns, const std::string& scaling = "none") {
  return tables::readDataset(
             parseJson(R"({"scaling": ")" + scaling + R"(", "columns": [)" + columns + "]}"))
      .value();
}

inline tables::Dataset datasetInFile(const std::string& name) {
  return tables::readDataset(readJsonFile("web/data/" + name + ".json")).value();
}

inline Expected<tables::PreparedPtr> preparedFrom(const tables::Dataset& dataset) {
  return drain(tables::prepare(dataset.table, dataset.preparation));
}

}  // namespace clusterlab::testing
