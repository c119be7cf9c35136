#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "core/input/value.hpp"
#include "core/text/message.hpp"
#include "core/text/number_format.hpp"

namespace clusterlab {

/// Switches bold type on or off in a rich text. Users' text never holds control characters.
inline constexpr char emphasisMark = '\x01';

/// One translation file. In a text, {name} is a blank and *stars* mark bold type. Where a message's
/// `count` is 1, the key KEY.one is used if there is one. A message with a `page` is about a page
/// of a lesson, and says so first.
class Catalog {
 public:
  Catalog() = default;
  explicit Catalog(const Value& texts);

  [[nodiscard]] const NumberFormat& numbers() const { return numbers_; }
  [[nodiscard]] bool has(std::string_view key) const { return texts_.contains(key); }

  /// With emphasis marks. A missing key shows as ⟦key⟧.
  [[nodiscard]] std::string rich(const Message& message,
                                 std::span<const std::string> pointNames = {}) const;
  [[nodiscard]] std::string plain(const Message& message,
                                  std::span<const std::string> pointNames = {}) const;
  /// Like `rich`, for a text that is not in the catalog. The key of `message` is not used.
  [[nodiscard]] std::string fill(std::string_view pattern, const Message& message,
                                 std::span<const std::string> pointNames) const;

 private:
  std::map<std::string, std::string, std::less<>> texts_;
  NumberFormat numbers_;
};

/// A, B, … Z, AA, AB, …
std::string clusterLetter(int id);
std::string pointName(int row, std::span<const std::string> names);
/// With an ellipsis in place of all past this many characters.
std::string shortened(std::string text, int characters);
std::string withoutEmphasis(std::string rich);

}  // namespace clusterlab
