#pragma once

#include "core/input/value.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::api {

/// `cluster` of docs/api.md. `catalog` words the notices.
Expected<Value> clusterCall(const Value& points, const Value& options, const Catalog& catalog);

}  // namespace clusterlab::api
