#pragma once

// A table and its preparation as JSON. docs/tables.md describes the format.

#include "core/input/value.hpp"
#include "core/table/preparation.hpp"

namespace clusterlab::tables {

struct Dataset {
  TablePtr table;
  Preparation preparation;
  /// The source of published data.
  std::string credit{};
};

/// Faults are `invalidTable` or `tooLarge`.
Expected<Dataset> readDataset(const Value& value);
Value writeDataset(const Dataset& dataset);

/// Name, kind, unit and the values of the first `rows` rows.
Value::Object writeColumn(const Column& column, int rows);

}  // namespace clusterlab::tables
