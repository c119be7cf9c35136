#pragma once

// Checks shared by everything that reads an object of named settings. `name` is the field's name
// as the user wrote it, for the message.

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "core/input/value.hpp"
#include "core/text/message.hpp"

namespace clusterlab {

Expected<double> readNumber(const Value& value, std::string_view name, double least, double most);
Expected<double> readWholeNumber(const Value& value, std::string_view name, double least,
                                 double most);
/// `standard` if the value is null.
Expected<bool> readFlag(const Value& value, std::string_view name, bool standard);
/// The index of `value` in `choices`.
Expected<int> readChoice(const Value& value, std::string_view name,
                         std::span<const std::string_view> choices);
/// Refuses anything but an object whose keys are all in `known`.
Expected<void> checkKeys(const Value& value, std::string_view name,
                         std::span<const std::string_view> known);

/// The row of `table` whose `id` is `value`.
template <class Row>
Expected<const Row*> readRow(const Value& value, std::string_view name,
                             std::span<const Row* const> table) {
  std::vector<std::string_view> ids(table.size());
  std::ranges::transform(table, ids.begin(), &Row::id);
  return readChoice(value, name, ids).transform([&](int index) { return table[index]; });
}

}  // namespace clusterlab
