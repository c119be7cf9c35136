#pragma once

// The calls of docs/lab-api.md.

#include "core/input/value.hpp"
#include "core/text/message.hpp"

namespace clusterlab::api {

Expected<Value> censusCall(const Value& points, const Value& options);
Expected<Value> optimumCall(const Value& points, const Value& options);
Expected<Value> wardCall(const Value& points);
Expected<Value> validityCall(const Value& points, const Value& result);

}  // namespace clusterlab::api
