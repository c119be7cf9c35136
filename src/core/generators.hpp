#pragma once

#include <span>
#include <string_view>

#include "core/job.hpp"
#include "core/model.hpp"
#include "core/random.hpp"

namespace clusterlab {

/// The places of a synthetic data set's groups.
struct GroupLayout {
  std::vector<Eigen::RowVector2d> places;
  /// The radius that a group can fill without touching another.
  double room = 0;
  double direction = 0;
};

/// Draws synthetic points in about the square from 0 to 100.
struct Generator {
  std::string_view id;
  /// 0 if the shape has no groups.
  int standardGroups = 0;
  Eigen::RowVector2d (*draw)(int row, const GroupLayout& layout, Random& random) = nullptr;
  /// The group that `draw` takes the row from, or `noLabel` for a stray point.
  int (*groupOf)(int row, int groups) = nullptr;
};

inline constexpr int mostGroups = 8;

std::span<const Generator* const> generators();

/// Coordinates have two decimals, which keeps tables legible and links short.
Task<Matrix> generate(const Generator& generator, int size, int groups, Seed seed);

/// Each generated point's group, or `noLabel` for a stray point. It does not depend on the seed.
Labels generatingGroups(const Generator& generator, int size, int groups);

}  // namespace clusterlab
