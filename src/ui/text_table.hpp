#pragma once

#include "ui/context.hpp"

namespace clusterlab::ui {

/// It scrolls sideways if it is too wide.
void textTable(Context& context, Column& column, const TextTable& table);

}  // namespace clusterlab::ui
