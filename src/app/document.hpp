#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/options.hpp"
#include "core/rules/digits.hpp"
#include "core/table/preparation.hpp"

namespace clusterlab::app {

/// Where the points came from.
struct Source {
  /// A preset or a generator. Empty once the points have been edited.
  std::string id{};
  int size = 300;
  int groups = 4;
  Seed seed = 1;
  bool operator==(const Source&) const = default;
};

using Names = std::vector<std::string>;

struct UsedPicture;

/// All that is undone, saved or shared. Copies are cheap, as the large parts are shared.
struct Document {
  PointsPtr points = std::make_shared<const Points>(Matrix(0, 2));
  /// If the points are those of a table. They are then changed only through it.
  tables::PreparedPtr table{};
  /// If they are those of a picture, or the handwritten digits. They cannot be changed then.
  std::shared_ptr<const UsedPicture> picture{};
  rules::DigitsPtr digits{};
  /// One a point, or null.
  std::shared_ptr<const Names> names{};
  /// One a column, or empty.
  Names columns{};
  Source source{};
  /// Whether the points were made from an imported table.
  bool fromImport = false;
  Options options{};
  /// A second run on the same points, to compare with.
  std::optional<Options> pinned{};

  [[nodiscard]] std::span<const std::string> pointNames() const {
    return names ? std::span(*names) : std::span<const std::string>();
  }
  [[nodiscard]] std::string columnName(int column) const;
  /// Whether the points are someone's own table or picture, and not one that comes with the page.
  [[nodiscard]] bool isImported() const {
    return fromImport || ((table || picture) && source.id.empty());
  }
  [[nodiscard]] bool hasFixedPoints() const { return table || picture || digits; }
  bool operator==(const Document&) const = default;
};

inline constexpr int longestName = 100;

/// Without control characters and outer spaces.
Expected<std::string> cleanName(std::string name);

}  // namespace clusterlab::app
