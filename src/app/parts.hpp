#pragma once

// The parts of the page that `hide=` can take away. The plot always stays.

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace clusterlab::app {

enum class Part : std::uint8_t {
  header,
  points,
  method,
  start,
  explore,
  options,
  tools,
  transport,
  explanation,
  table,
};

/// In the order of `Part`. Each has its label under part.NAME in the translation files.
inline constexpr std::array<std::string_view, 10> partNames{
    "header",  "points", "method",    "start",       "explore",
    "options", "tools",  "transport", "explanation", "table"};

/// Which parts are shown. At first all are.
class Parts {
 public:
  [[nodiscard]] bool shows(Part part) const { return !hidden_[std::to_underlying(part)]; }
  [[nodiscard]] bool showsSettings() const;
  [[nodiscard]] bool showsReading() const { return shows(Part::explanation) || shows(Part::table); }
  void toggle(Part part) { hidden_[std::to_underlying(part)] = shows(part); }

  /// Those that both show.
  [[nodiscard]] Parts within(Parts other) const;

  /// Shows all but those named between commas or spaces. Returns a name that is unknown, if any.
  std::string hideOnly(std::string_view list);
  /// The value for `hide=`.
  [[nodiscard]] std::string hiddenList() const;

 private:
  std::array<bool, partNames.size()> hidden_{};
};

}  // namespace clusterlab::app
