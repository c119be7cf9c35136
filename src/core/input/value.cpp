#include "core/input/value.hpp"

#include <algorithm>
#include <cmath>

#include "core/overloaded.hpp"
#include "core/text/number_format.hpp"

namespace clusterlab {
namespace {

std::string shortened(const std::string& text) {
  std::size_t end = 40;
  if (text.size() <= end) return text;
  const auto continuesCharacter = [](unsigned char byte) { return (byte & 0xC0U) == 0x80U; };
  while (end > 0 && continuesCharacter(text[end])) --end;
  return text.substr(0, end) + "…";
}

}  // namespace

Value::Value() = default;
Value::Value(bool flag) : data_(flag) {}
Value::Value(int number) : data_(static_cast<double>(number)) {}
Value::Value(double number) : data_(number) {}
Value::Value(const char* text) : data_(std::string(text)) {}
Value::Value(std::string_view text) : data_(std::string(text)) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(Numbers numbers) : data_(std::move(numbers)) {}
Value::Value(Integers integers) : data_(std::move(integers)) {}
Value::Value(List list) : data_(std::move(list)) {}
Value::Value(Object object) : data_(std::move(object)) {}

bool Value::operator==(const Value& other) const = default;

const Value& Value::operator[](std::string_view key) const {
  static const Value null;
  const auto* fields = as<Object>();
  if (fields == nullptr) return null;
  const auto found = std::ranges::find(*fields, key, &Field::key);
  return found == fields->end() ? null : found->value;
}

std::string Value::excerpt() const {
  return visit(Overloaded{
      [](std::monostate) -> std::string { return "null"; },
      [](bool flag) -> std::string { return flag ? "true" : "false"; },
      [](double number) -> std::string {
        if (std::isnan(number)) return "NaN";
        if (std::isinf(number)) return number < 0 ? "-Infinity" : "Infinity";
        return NumberFormat{}.exact(number);
      },
      [](const std::string& text) -> std::string { return '"' + shortened(text) + '"'; },
      [](const Object&) -> std::string { return "{…}"; },
      [](const auto&) -> std::string { return "[…]"; },
  });
}

}  // namespace clusterlab
