#pragma once

#include <string_view>

#include "core/input/value.hpp"
#include "core/model.hpp"
#include "core/text/message.hpp"

namespace clusterlab {

/// Reads a list of rows, or { data, dimensions } in row order. An empty list has two columns.
/// Faults other than size are reported with `code`.
Expected<Points> readPoints(const Value& value, std::string_view name = "points",
                            ErrorCode code = ErrorCode::invalidPoints);

/// Refuses a table that is past the limits.
Expected<void> checkSize(double rows, double columns);

/// As { data, dimensions }.
Value writeMatrix(const Matrix& rows);

/// Ids as indices into the model's centres. -1 is a point without a cluster.
Value writeLabels(const Labels& labels, const Model& model);

}  // namespace clusterlab
