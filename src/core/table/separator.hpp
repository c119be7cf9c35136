#pragma once

#include <span>

#include "core/table/reading.hpp"

namespace clusterlab::tables {

/// The separator that a first line such as "sep=;" declares.
std::optional<std::string_view> declaredSeparator(std::string_view head);

/// `splits` holds the file's first rows, packed, as each of `separators` splits them.
std::string_view chooseSeparator(std::span<const std::string> splits, Remarks& remarks);

}  // namespace clusterlab::tables
