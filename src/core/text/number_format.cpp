#include "core/text/number_format.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace clusterlab {
namespace {

constexpr std::string_view minusSign = "−";

// std::to_chars would add about 100 KB of tables to the page.
std::string printed(const char* pattern, int precision, double value) {
  std::array<char, 160> buffer{};
  std::snprintf(buffer.data(), buffer.size(), pattern, precision, value);
  return buffer.data();
}

bool needsExponent(double size) { return size >= 1e15 || (size > 0 && size < 1e-4); }

std::string withoutTrailingZeros(std::string digits) {
  if (!digits.contains('.')) return digits;
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits;
}

/// What "%.15g" prints, if that is a plain decimal which reads back as `value`. Most data is such,
/// and this is ten times as quick.
std::optional<std::string> shortDecimal(double value) {
  const double size = std::abs(value);
  if (size == 0 || needsExponent(size)) return std::nullopt;
  double nextPower = 1;
  for (std::size_t decimals = 0; size * nextPower < 1e15; ++decimals) {
    const double power = std::exchange(nextPower, 10 * nextPower);
    const double whole = std::round(size * power);
    if (whole / power != size) continue;
    std::string digits = std::to_string(static_cast<std::int64_t>(whole));
    if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
    if (decimals > 0) digits.insert(digits.size() - decimals, ".");
    return value < 0 ? "-" + digits : digits;
  }
  return std::nullopt;
}

std::string printedExactly(double value) {
  std::string text;
  for (int digits = 15; digits <= 17; ++digits) {
    text = printed("%.*g", digits, value);
    if (digits < 17 && std::strtod(text.c_str(), nullptr) == value) break;
  }
  return text;
}

std::string localised(const NumberFormat& format, std::string digits, bool negative) {
  const std::size_t wholeDigits = std::min(digits.find_first_of(".e"), digits.size());
  std::ranges::replace(digits, '.', format.decimal);
  for (std::size_t end = wholeDigits; end > 3; end -= 3) digits.insert(end - 3, 1, format.group);
  const bool isZero = digits.find_first_of("123456789") == std::string::npos;
  return negative && !isZero ? std::string(minusSign) + digits : digits;
}

bool looksGrouped(std::string_view text, char group) {
  const std::size_t first = text.find_first_not_of("+-");
  const std::size_t mark = text.find(group);
  if (mark == std::string_view::npos || text[first] == '0') return false;
  const bool hasExponent = text.find_first_of("eE") != std::string_view::npos;
  return !hasExponent && mark > first && mark - first <= 3 && text.size() - mark == 4;
}

}  // namespace

std::string NumberFormat::rounded(Number number) const {
  const double size = std::abs(number.value);
  if (needsExponent(size)) {
    return localised(*this, printed("%.*g", 3 + number.extraDigits, size), number.value < 0);
  }
  int decimals = size >= 1000 ? 1 : 2;
  if (size > 0 && size < 1) decimals = 2 - static_cast<int>(std::floor(std::log10(size)));
  const std::string digits = printed("%.*f", decimals + number.extraDigits, size);
  return localised(*this, withoutTrailingZeros(digits), number.value < 0);
}

std::string NumberFormat::fixed(double value, int decimals) const {
  if (std::abs(value) >= 1e15) return rounded({value});
  return localised(*this, printed("%.*f", decimals, std::abs(value)), value < 0);
}

std::string NumberFormat::percent(double share) const {
  const double value = 100 * share;
  const std::string sign = "\u00A0%";
  if (std::isinf(value)) return "∞" + sign;
  if (value > 0 && value < 0.1) return rounded({value}) + sign;
  if (value > 99.9 && value < 100) return ">\u00A0" + fixed(99.9, 1) + sign;
  return fixed(value, value >= 100 || value == std::round(value) ? 0 : 1) + sign;
}

std::string NumberFormat::exact(double value) const {
  const auto quick = shortDecimal(value);
  std::string text = quick ? *quick : printedExactly(value);
  std::ranges::replace(text, '.', decimal);
  return text;
}

std::optional<double> NumberFormat::parse(std::string_view text) const {
  const std::size_t first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos) return std::nullopt;
  std::string plain(text.substr(first, text.find_last_not_of(" \t") + 1 - first));
  if (plain.starts_with(minusSign)) plain.replace(0, minusSign.size(), "-");
  if (plain.find_first_not_of("0123456789+-.,eE") != std::string::npos) return std::nullopt;
  if (looksGrouped(plain, group)) return std::nullopt;
  std::ranges::replace(plain, ',', '.');
  char* end = nullptr;
  const double value = std::strtod(plain.c_str(), &end);
  if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

int digitsToTellApart(std::span<const double> values) {
  constexpr int most = 6;  // beyond this a difference is rounding noise to a reader
  const NumberFormat format;
  const auto alike = [&](double a, double b, int digits) {
    return format.rounded({a, digits}) == format.rounded({b, digits});
  };
  int needed = 0;
  for (std::size_t i = 1; i < values.size(); ++i) {
    if (alike(values[i - 1], values[i], most)) continue;
    while (alike(values[i - 1], values[i], needed)) ++needed;
  }
  return needed;
}

}  // namespace clusterlab
