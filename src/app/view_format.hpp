#pragma once

#include "app/view.hpp"
#include "core/input/value.hpp"

namespace clusterlab::app {

/// A scene's field `view`, for points with this many columns.
Expected<View> readView(const Value& value, int dimensions);
/// Leaves out what is as by default.
Value writeView(const View& view);

}  // namespace clusterlab::app
