#include "core/input/fields.hpp"

#include <cmath>

namespace clusterlab {
namespace {

std::string joined(std::span<const std::string_view> words) {
  std::string text;
  for (const std::string_view word : words) text.append(text.empty() ? "" : ", ").append(word);
  return text;
}

Expected<double> readInRange(const Value& value, std::string_view name, double least, double most,
                             bool whole) {
  const auto* number = value.as<double>();
  const bool inRange = number != nullptr && *number >= least && *number <= most;
  if (inRange && (!whole || *number == std::floor(*number))) return *number;
  return refuse(ErrorCode::invalidOption, whole ? "error.whole-number" : "error.number",
                {{"name", std::string(name)},
                 {"least", Number{least}},
                 {"most", Number{most}},
                 {"found", value.excerpt()}});
}

}  // namespace

Expected<double> readNumber(const Value& value, std::string_view name, double least, double most) {
  return readInRange(value, name, least, most, false);
}

Expected<double> readWholeNumber(const Value& value, std::string_view name, double least,
                                 double most) {
  return readInRange(value, name, least, most, true);
}

Expected<bool> readFlag(const Value& value, std::string_view name, bool standard) {
  if (value.isNull()) return standard;
  if (const auto* flag = value.as<bool>()) return *flag;
  return refuse(ErrorCode::invalidOption, "error.flag",
                {{"name", std::string(name)}, {"found", value.excerpt()}});
}

Expected<int> readChoice(const Value& value, std::string_view name,
                         std::span<const std::string_view> choices) {
  if (const auto* text = value.as<std::string>()) {
    const auto found = std::ranges::find(choices, *text);
    if (found != choices.end()) return static_cast<int>(found - choices.begin());
  }
  return refuse(
      ErrorCode::invalidOption, "error.choice",
      {{"name", std::string(name)}, {"choices", joined(choices)}, {"found", value.excerpt()}});
}

Expected<void> checkKeys(const Value& value, std::string_view name,
                         std::span<const std::string_view> known) {
  const auto* fields = value.as<Value::Object>();
  if (fields == nullptr) {
    return refuse(ErrorCode::invalidOption, "error.object",
                  {{"name", std::string(name)}, {"found", value.excerpt()}});
  }
  for (const Field& field : *fields) {
    if (std::ranges::contains(known, field.key)) continue;
    return refuse(ErrorCode::invalidOption, "error.unknown-key",
                  {{"name", std::string(name)},
                   {"key", Value(field.key).excerpt()},
                   {"known", joined(known)}});
  }
  return {};
}

}  // namespace clusterlab
