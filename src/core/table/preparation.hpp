#pragma once

// From a table to the points that are clustered.

#include "core/job.hpp"
#include "core/points.hpp"
#include "core/table/table.hpp"
#include "core/text/message.hpp"

namespace clusterlab::tables {

/// Variables and categories are clustered. A grouping is a known partition to compare with.
enum class Role : std::uint8_t { variable, category, name, grouping, ignored };
inline constexpr std::array<std::string_view, 5> roleNames{"variable", "category", "name",
                                                           "grouping", "ignored"};

enum class Scaling : std::uint8_t { none, zScores, range };
inline constexpr std::array<std::string_view, 3> scalingNames{"none", "z-scores", "range"};

inline constexpr double largestWeight = 1000;

struct ColumnUse {
  Role role = Role::ignored;
  /// Multiplies the scaled values, and so the squared distances by its square.
  double weight = 1;

  [[nodiscard]] bool isClustered() const {
    return role == Role::variable || role == Role::category;
  }
  bool operator==(const ColumnUse&) const = default;
};

struct Preparation {
  /// One for each column of the table.
  std::vector<ColumnUse> uses;
  Scaling scaling = Scaling::none;

  /// The first column with `role`, or -1.
  [[nodiscard]] int columnWith(Role role) const;
  bool operator==(const Preparation&) const = default;
};

/// One column of the points: (value − center) / spread · weight. For a level of a category, the
/// value is 1 or 0.
struct Coordinate {
  /// The column's name, or "column: level".
  std::string name;
  int column = 0;
  double center = 0;
  double spread = 1;
  double weight = 1;

  [[nodiscard]] double scaled(double value) const { return (value - center) / spread * weight; }
  [[nodiscard]] double original(double scaled) const { return scaled / weight * spread + center; }
};

struct Prepared {
  TablePtr table;
  Preparation preparation;
  PointsPtr points{};
  std::vector<Coordinate> coordinates{};
  /// For each point, its row of the table.
  std::vector<int> rows{};
  /// The rows that lack a value in a clustered column.
  std::vector<int> leftOut{};
  Notices notices{};

  /// From the column with the role of a name, or else the row's number from 1.
  [[nodiscard]] std::string rowName(int row) const;
};

using PreparedPtr = std::shared_ptr<const Prepared>;

/// Refuses a role that the column's kind cannot have.
Expected<void> checkRole(const Column& column, Role role);

/// Columns that are constant in the complete rows, or have the weight 0, give no coordinate.
Task<Expected<PreparedPtr>> prepare(TablePtr table, Preparation preparation);

}  // namespace clusterlab::tables
