#pragma once

// The {blanks} in a lesson's text, which are filled from the run.

#include "core/text/catalog.hpp"

namespace clusterlab::app {

class Session;

/// Refuses a name in braces that is no blank. `field` is for the message.
Expected<void> checkBlanks(std::string_view text, const std::string& field);

/// A rich text. A number that is not known yet shows as an ellipsis.
std::string fillBlanks(std::string_view text, const Session& session, const Catalog& catalog);

}  // namespace clusterlab::app
