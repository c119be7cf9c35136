#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string_view>

#include "core/limits.hpp"

namespace clusterlab {

/// One setting of a method. It drives the controls, the validation, the scene format and the API.
struct Parameter {
  std::string_view key;
  double standard = 0;
  double least = 0;
  double most = 0;
  bool whole = false;
  /// If there are any, the value is an index into these.
  std::span<const std::string_view> choices{};
  /// If set, the page shows a slider from `least` to here. Other parameters are folded away.
  double sliderEnd = 0;
};

/// The settings that the user chose. The others have their standard value.
class Parameters {
 public:
  double operator[](const Parameter& parameter) const {
    const auto found = chosen_.find(parameter.key);
    return found == chosen_.end() ? parameter.standard : found->second;
  }
  [[nodiscard]] bool isSet(const Parameter& parameter) const {
    return chosen_.contains(parameter.key);
  }
  void set(const Parameter& parameter, double value) { chosen_[parameter.key] = value; }
  bool operator==(const Parameters&) const = default;

 private:
  std::map<std::string_view, double> chosen_;
};

enum class EmptyCluster : std::uint8_t { relocate, keep, drop };

namespace parameter {

inline constexpr std::array<std::string_view, 3> emptyClusterChoices{"relocate", "keep", "drop"};
inline constexpr Parameter emptyCluster{.key = "emptyCluster", .choices = emptyClusterChoices};

inline constexpr Parameter maxIterations{.key = "maxIterations",
                                         .standard = 1000,
                                         .least = 1,
                                         .most = limits::iterations,
                                         .whole = true};

// Above 5, centres that start on data points barely move. Above 100, u^m can underflow.
inline constexpr Parameter fuzzifier{
    .key = "m", .standard = 2, .least = 1, .most = 100, .sliderEnd = 5};

/// A share of the points' spread.
inline constexpr Parameter tolerance{.key = "tolerance", .standard = 1e-9, .least = 0, .most = 1};

/// How much the distance to a line's centre counts beside the distance to the line.
inline constexpr Parameter blend{
    .key = "blend", .standard = 0, .least = 0, .most = 1, .sliderEnd = 1};

}  // namespace parameter
}  // namespace clusterlab
