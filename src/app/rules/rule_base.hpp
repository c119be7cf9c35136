#pragma once

#include "app/document.hpp"
#include "app/snapshot.hpp"
#include "core/rules/fuzzy_rule.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {

/// The clusters of one step as rules.
struct RuleBase {
  PointsPtr points;
  rules::Rules rules{};
  /// Into how many words, from low to high, each variable's range is divided: 3, or 5 if two rules
  /// would otherwise read the same.
  int grades = 3;

  /// The word for a rule's set on one variable.
  [[nodiscard]] Message term(const rules::Rule& rule, int column) const;
};

Task<Expected<Done>> deriveRules(SnapshotPtr snapshot, RuleBase& base);

/// A rich text such as "If x is low and y is high, then B." Of many variables it names those on
/// which the rule lies farthest from the mean.
std::string ruleSentence(const RuleBase& base, const rules::Rule& rule, const Document& document,
                         const Catalog& catalog);

}  // namespace clusterlab::app
