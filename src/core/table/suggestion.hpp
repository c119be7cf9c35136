#pragma once

#include "core/table/preparation.hpp"

namespace clusterlab::tables {

/// A preparation to begin with, and the reasons for what is not obvious in it.
struct Suggestion {
  Preparation preparation;
  Notices notices;
};

/// Numbers are variables unless they identify rows. Categories are not clustered until the user
/// says so. Variables are standardised if their spreads differ widely.
Task<Suggestion> suggestPreparation(TablePtr table);

}  // namespace clusterlab::tables
