#pragma once

#include "core/table/reading.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::api {

/// What `readTable` returns, with the values of the first `rows` rows.
Value writeReading(const tables::Reading& reading, int rows, const Catalog& catalog);

}  // namespace clusterlab::api
