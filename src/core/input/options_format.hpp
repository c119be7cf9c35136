#pragma once

#include <span>
#include <string_view>

#include "core/input/value.hpp"
#include "core/options.hpp"

namespace clusterlab {

/// Reads the options of a run on `points` from an object, which `name` stands for in messages.
/// `otherKeys` are the caller's own: they are allowed and not read.
Expected<Options> readOptions(const Value& value, const Points& points, std::string_view name,
                              std::span<const std::string_view> otherKeys = {});

/// The fields that `readOptions` reads back as `options`. A point without a label is NaN.
Value::Object writeOptions(const Options& options);

Expected<double> readParameter(const Value& value, const Parameter& parameter);
Expected<int> readClusterCount(const Value& value);

}  // namespace clusterlab
