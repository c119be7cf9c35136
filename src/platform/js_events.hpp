#pragma once

#include <emscripten/val.h>

#include "ui/events.hpp"

namespace clusterlab::platform {

/// Reads a PageEvent of web/page/module.d.ts.
ui::Event readEvent(const emscripten::val& event);

}  // namespace clusterlab::platform
