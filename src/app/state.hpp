#pragma once

#include "app/stepper.hpp"
#include "core/input/value.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {

/// What `window.clusterlab.state()` returns. The stepper must be settled.
Value writeState(const Stepper& stepper, const Catalog& catalog);

}  // namespace clusterlab::app
