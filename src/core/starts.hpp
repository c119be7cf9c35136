#pragma once

#include <span>
#include <string_view>
#include <variant>

#include "core/job.hpp"
#include "core/model.hpp"
#include "core/random.hpp"
#include "core/text/message.hpp"

namespace clusterlab {

struct StartRule;

/// A rule, a given partition (which may leave points without a label), or given centres.
using Start = std::variant<const StartRule*, LabelsPtr, ModelPtr>;

struct StartRule {
  std::string_view id;
  bool usesSeed = false;
  /// Gives a partition or centres. `points` has at least k distinct rows.
  Task<Expected<Start>> (*choose)(const Points& points, int k, Random random) = nullptr;
};

/// The default comes first.
std::span<const StartRule* const> startRules();
const StartRule* startRuleNamed(std::string_view id);

/// The first `wanted` rows that differ from all before them, or as many as there are.
Task<std::vector<int>> firstDistinctRows(const Points& points, int wanted);

}  // namespace clusterlab
