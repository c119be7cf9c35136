#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace clusterlab {

/// A measured value. `extraDigits` is for telling it from a close neighbour.
struct Number {
  double value = 0;
  int extraDigits = 0;
};
/// Shown as a percentage.
struct Share {
  double value = 0;
};
/// Shown as the cluster's letter.
struct ClusterName {
  int id = 0;
};
/// Shown as the point's name, or its row number counted from 1.
struct PointName {
  int row = 0;
};

struct Argument {
  std::string_view name;
  std::variant<std::int64_t, Number, Share, std::string, ClusterName, PointName> value;
};

/// A sentence in no language yet: a key of the translation files and its blanks' values.
struct Message {
  std::string key;
  std::vector<Argument> arguments{};
};

enum class ErrorCode : std::uint8_t {
  invalidPoints,
  invalidOption,
  tooFewPoints,
  invalidTable,
  invalidScene,
  tooLarge,
};

constexpr std::string_view nameOf(ErrorCode code) {
  switch (code) {
    case ErrorCode::invalidPoints: return "invalid-points";
    case ErrorCode::invalidOption: return "invalid-option";
    case ErrorCode::tooFewPoints: return "too-few-points";
    case ErrorCode::invalidTable: return "invalid-table";
    case ErrorCode::invalidScene: return "invalid-scene";
    case ErrorCode::tooLarge: return "too-large";
  }
  std::unreachable();
}

struct Error {
  ErrorCode code{};
  Message message;
};

inline Error outOfMemory() { return {ErrorCode::tooLarge, {"error.memory"}}; }

template <class T>
using Expected = std::expected<T, Error>;

inline std::unexpected<Error> refuse(ErrorCode code, std::string key,
                                     std::vector<Argument> arguments = {}) {
  return std::unexpected(Error{code, {std::move(key), std::move(arguments)}});
}

/// Something a method did or met that the user should know about.
struct Notice {
  std::string_view code;
  Message message;
};
using Notices = std::vector<Notice>;

}  // namespace clusterlab
