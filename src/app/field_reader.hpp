#pragma once

#include <string>
#include <vector>

#include "core/input/fields.hpp"

namespace clusterlab::app {

/// Reads an object field by field and keeps the first fault. A missing field leaves its target.
class FieldReader {
 public:
  FieldReader(const Value& object, std::string name) : object_(&object), name_(std::move(name)) {}

  /// `reader` takes the field's value and returns an Expected.
  template <class T, class Reader>
  void read(std::string_view key, T& target, Reader reader) {
    known_.push_back(key);
    if (!state_ || (*object_)[key].isNull()) return;
    auto value = reader((*object_)[key]);
    if (value) {
      target = static_cast<T>(std::move(*value));
    } else {
      state_ = std::unexpected(value.error());
    }
  }

  template <class T>
  void whole(std::string_view key, T& target, double least, double most) {
    read(key, target,
         [&](const Value& value) { return readWholeNumber(value, pathOf(key), least, most); });
  }

  template <class T>
  void choice(std::string_view key, T& target, std::span<const std::string_view> choices) {
    read(key, target, [&](const Value& value) { return readChoice(value, pathOf(key), choices); });
  }

  void flag(std::string_view key, bool& target) {
    read(key, target, [&](const Value& value) { return readFlag(value, pathOf(key), target); });
  }

  void text(std::string_view key, std::string& target) {
    read(key, target, [&](const Value& value) -> Expected<std::string> {
      if (const auto* string = value.as<std::string>()) return *string;
      return refuse(ErrorCode::invalidScene, "error.scene.text",
                    {{"name", pathOf(key)}, {"found", value.excerpt()}});
    });
  }

  /// The first fault, or else a key that was never asked for.
  [[nodiscard]] Expected<void> finish() const {
    return state_.and_then([&] { return checkKeys(*object_, name_, known_); });
  }

  [[nodiscard]] std::string pathOf(std::string_view key) const {
    return name_ + "." + std::string(key);
  }

 private:
  const Value* object_;
  std::string name_;
  std::vector<std::string_view> known_;
  Expected<void> state_;
};

}  // namespace clusterlab::app
