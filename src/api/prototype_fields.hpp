#pragma once

#include "core/input/value.hpp"
#include "core/model.hpp"

namespace clusterlab::api {

/// Adds `centers`, and those of `covariances`, `priors`, `scales`, `radii` and `directions` that
/// the model has.
void addPrototypeFields(const Model& model, Value::Object& fields);

}  // namespace clusterlab::api
