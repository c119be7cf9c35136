#include "core/text/catalog.hpp"

#include <algorithm>

#include "core/overloaded.hpp"

namespace clusterlab {
namespace {

const Argument* argumentNamed(const Message& message, std::string_view name) {
  const auto found = std::ranges::find(message.arguments, name, &Argument::name);
  return found == message.arguments.end() ? nullptr : &*found;
}

bool isSingular(const Message& message) {
  const Argument* count = argumentNamed(message, "count");
  const auto* value = count != nullptr ? std::get_if<std::int64_t>(&count->value) : nullptr;
  return value != nullptr && *value == 1;
}

std::string written(const Argument& argument, const NumberFormat& numbers,
                    std::span<const std::string> pointNames) {
  return std::visit(
      Overloaded{
          [&](std::int64_t count) { return numbers.fixed(static_cast<double>(count), 0); },
          [&](Number number) { return numbers.rounded(number); },
          [&](Share share) { return numbers.percent(share.value); },
          [](const std::string& text) { return withoutEmphasis(text); },
          [](ClusterName cluster) { return clusterLetter(cluster.id); },
          [&](PointName point) { return pointName(point.row, pointNames); },
      },
      argument.value);
}

}  // namespace

Catalog::Catalog(const Value& texts) {
  if (const auto* fields = texts.as<Value::Object>()) {
    for (const auto& [key, text] : *fields) {
      if (const auto* string = text.as<std::string>()) texts_.emplace(key, *string);
    }
  }
  numbers_ = {plain({"number.decimal"}).front(), plain({"number.group"}).front()};
}

std::string Catalog::rich(const Message& message, std::span<const std::string> pointNames) const {
  auto found = isSingular(message) ? texts_.find(message.key + ".one") : texts_.end();
  if (found == texts_.end()) found = texts_.find(message.key);
  if (found == texts_.end()) return "⟦" + message.key + "⟧";
  const std::string text = fill(found->second, message, pointNames);
  const bool onPage = argumentNamed(message, "page") != nullptr;
  return onPage ? fill(texts_.find("error.on-page")->second, message, {}) + " " + text : text;
}

std::string Catalog::fill(std::string_view pattern, const Message& message,
                          std::span<const std::string> pointNames) const {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const std::size_t close = pattern[at] == '{' ? pattern.find('}', at) : std::string_view::npos;
    const Argument* blank = close == std::string_view::npos
                                ? nullptr
                                : argumentNamed(message, pattern.substr(at + 1, close - at - 1));
    if (blank != nullptr) {
      text += written(*blank, numbers_, pointNames);
      at = close;
    } else {
      text += pattern[at] == '*' ? emphasisMark : pattern[at];
    }
  }
  return text;
}

std::string Catalog::plain(const Message& message, std::span<const std::string> pointNames) const {
  return withoutEmphasis(rich(message, pointNames));
}

std::string clusterLetter(int id) {
  constexpr int letters = 26;
  const auto last = static_cast<char>('A' + id % letters);
  return id < letters ? std::string{last} : std::string{'A', last};
}

std::string pointName(int row, std::span<const std::string> names) {
  return std::cmp_less(row, names.size()) ? names[row] : std::to_string(row + 1);
}

std::string shortened(std::string text, int characters) {
  const auto end = std::ranges::find_if(
      text, [&](unsigned char byte) { return (byte & 0xC0U) != 0x80U && characters-- == 0; });
  return end == text.end() ? text : text.replace(end, text.end(), "…");
}

std::string withoutEmphasis(std::string rich) {
  std::erase(rich, emphasisMark);
  return rich;
}

}  // namespace clusterlab
