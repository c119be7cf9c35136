#pragma once

#include <vector>

#include "app/stepper.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {

/// The key method.ID.`part` if the catalog has it, or else that of all crisp or all fuzzy methods.
std::string methodKey(const Catalog& catalog, const Method& method, bool soft,
                      std::string_view part);

Message tellTransfer(const Transfer& transfer);

/// What the step on screen did, in words.
struct Narration {
  /// The algorithm's four lines.
  std::array<Message, 4> lines;
  /// -1 if there is no run.
  int currentLine = -1;
  /// Together they make one short paragraph.
  std::vector<Message> sentences{};
  /// Ties, and what the method repaired.
  std::vector<Message> remarks{};
  Message objectiveName{};
};

Narration narrate(const Stepper& stepper, const Catalog& catalog);

}  // namespace clusterlab::app
