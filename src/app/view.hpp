#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "app/plot/geometry.hpp"
#include "core/lab/census.hpp"
#include "core/rules/digits.hpp"

namespace clusterlab::app {

enum class LabView : std::uint8_t {
  none,
  census,
  basins,
  order,
  compare,
  ward,
  profile,
  curve,
  validity,
  shapes,
  picture,
  rules,
  digits
};
inline constexpr std::array<std::string_view, 13> labViewNames{
    "none",  "census",   "basins", "order",   "compare", "ward",  "profile",
    "curve", "validity", "shapes", "picture", "rules",   "digits"};

enum class CensusPage : std::uint8_t { minima, rules, partitions };
inline constexpr std::array<std::string_view, 3> censusPageNames{"minima", "rules", "partitions"};

/// The start rules that depend on the order of the rows.
inline constexpr std::array<std::string_view, 2> orderRuleNames{"first-rows", "spss"};

enum class ProfilePage : std::uint8_t { table, chart, typical, borderline, groups };
inline constexpr std::array<std::string_view, 5> profilePageNames{"table", "chart", "typical",
                                                                  "borderline", "groups"};

using LineEnds = std::array<Place, 2>;
using Axes = std::array<int, 2>;

/// How the document is looked at. It is saved in a scene, but not undone.
struct View {
  /// The part of the plane that must be visible. Unset, it is fitted to the points.
  std::optional<Box> window{};
  /// Which two of more than two columns are shown. Unset, the principal components are.
  std::optional<Axes> axes{};
  bool regions = true;
  bool trails = true;
  bool links = false;
  bool names = true;
  bool snap = false;

  LabView lab = LabView::none;
  CensusPage census = CensusPage::minima;
  ProfilePage profile = ProfilePage::table;
  /// Along which the memberships are charted.
  std::optional<LineEnds> line{};
  int starts = 1000;
  int restarts = 10;
  /// The start centre that the basin map moves.
  int center = 0;
  int rotations = 10;
  int orderRule = 0;
  /// The clusters left after Ward's merges so far. 0 is before the first merge.
  int cut = 0;
  /// Whether a better move is shown at the end of the run.
  bool escape = false;
  /// The cluster whose memberships take the place of the repainted picture, from 1. 0 is none.
  int mask = 0;
  /// The test digit on the pad, from 1. 0 is none.
  int example = 0;

  bool operator==(const View&) const = default;
};

struct ViewFlag {
  std::string_view key;
  bool View::* member;
};

inline constexpr std::array<ViewFlag, 5> viewFlags{{
    {"regions", &View::regions},
    {"trails", &View::trails},
    {"links", &View::links},
    {"names", &View::names},
    {"snap", &View::snap},
}};

struct ViewNumber {
  std::string_view key;
  int View::* member;
  int least = 0;
  int most = 0;
};

inline constexpr int mostRotations = 10'000;
inline constexpr int mostRestarts = 100;

inline constexpr std::array<ViewNumber, 7> viewNumbers{{
    {"starts", &View::starts, 1, limits::starts},
    {"restarts", &View::restarts, 1, mostRestarts},
    {"center", &View::center, 0, limits::clusters - 1},
    {"rotations", &View::rotations, 1, mostRotations},
    {"cut", &View::cut, 0, limits::points},
    {"mask", &View::mask, 0, limits::clusters},
    {"example", &View::example, 0, rules::testRows},
}};

}  // namespace clusterlab::app
