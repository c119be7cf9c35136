#pragma once

#include <optional>

#include "core/run.hpp"

namespace clusterlab {

/// Prototypes closer than this share of the points' spread can count as one.
inline constexpr double coincidence = 1e-3;

inline constexpr std::string_view coincidingCode = "coinciding-centers";

/// The first two prototypes of a result that describe one cluster.
Task<std::optional<CenterPair>> coincidingPrototypes(const Run& run, const Model& model);

/// Whether no two prototypes are equal. Those that start equal stay equal, whatever m is.
bool canPart(const Points& points, const Model& start);

Notice coincidingNotice(const Run& run, const Model& start, const Model& end, CenterPair pair);

}  // namespace clusterlab
