#pragma once

// What the calls have in common.

#include "core/input/value.hpp"
#include "core/options.hpp"

namespace clusterlab::api {

Expected<PointsPtr> readSharedPoints(const Value& points);

struct RunArguments {
  PointsPtr points;
  Options options;
};

/// `ownKey` is the one option that the call reads itself.
Expected<RunArguments> readRunArguments(const Value& points, const Value& options,
                                        std::string_view ownKey);

/// Each point's cluster at `step`, as an index into its centres.
Value labelsValue(const Points& points, const Method& method, const Step& step);

}  // namespace clusterlab::api
