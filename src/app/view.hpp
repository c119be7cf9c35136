#pragma once

#include <array>
#include <string_view>

#include "app/plot/geometry.hpp"

namespace clusterlab::app {

/// How the document is looked at. It is saved in a scene, but not undone.
struct View {
  /// The part of the plane that must be visible. Unset, it is fitted to the points.
  std::optional<Box> window{};
  bool regions = true;
  bool trails = true;
  bool links = false;
  bool names = true;
  bool snap = false;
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

}  // namespace clusterlab::app
