#include "core/table/numeral.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <span>
#include <string>

#include "core/table/cell_text.hpp"

namespace clusterlab::tables {
namespace {

using Signs = std::span<const std::string_view>;

constexpr std::array<std::string_view, 3> minusSigns{"-", "−", "–"};
constexpr std::array<std::string_view, 14> unitSigns{
    "%", "‰", "€", "$", "£", "¥", "₹", "EUR", "USD", "GBP", "CHF", "Euro", "US$", "Fr."};
constexpr std::array<std::string_view, 8> groupSigns{".", ",",      " ",      "'",
                                                     "’", "\u00A0", "\u202F", "\u2009"};

/// Removes one of `signs` from the front and returns it.
std::string_view takeFront(std::string_view& text, Signs signs) {
  for (const std::string_view sign : signs) {
    if (!text.starts_with(sign)) continue;
    text.remove_prefix(sign.size());
    return sign;
  }
  return {};
}

std::string_view takeBack(std::string_view& text, Signs signs) {
  for (const std::string_view sign : signs) {
    if (!text.ends_with(sign)) continue;
    text.remove_suffix(sign.size());
    return sign;
  }
  return {};
}

std::size_t takeDigits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && isDigit(text[count])) ++count;
  text.remove_prefix(count);
  return count;
}

/// Takes off one sign and one unit, in any order and on either side.
std::string_view withoutSigns(std::string_view text, Numeral& numeral) {
  if (text.starts_with('(') && text.ends_with(')')) {  // an accountant's minus
    numeral.negative = true;
    text = trimmed(text.substr(1, text.size() - 2));
  }
  if (text.starts_with('+')) text.remove_prefix(1);
  for (int round = 0; round < 2 && !text.empty(); ++round) {
    if (!numeral.negative) numeral.negative = !takeFront(text, minusSigns).empty();
    if (!text.empty() && isDigit(text.front()) && isDigit(text.back())) break;
    if (numeral.unit.empty()) numeral.unit = takeFront(text, unitSigns);
    if (numeral.unit.empty()) numeral.unit = takeBack(text, unitSigns);
    text = trimmed(text);
  }
  if (!text.empty() && !isDigit(text.back()) && !takeBack(text, minusSigns).empty()) {
    // "12,-" is a round price, and "12-" a negative number.
    if (!text.ends_with(',') && !text.ends_with('.')) numeral.negative = true;
  }
  return text;
}

std::string_view withoutExponent(std::string_view text, int& exponent) {
  const auto mark = std::ranges::find_if(text, [](char at) { return at == 'e' || at == 'E'; });
  if (mark == text.end()) return text;
  std::string_view power(mark + 1, text.end());
  const bool negative = !takeFront(power, minusSigns).empty();
  if (!negative && power.starts_with('+')) power.remove_prefix(1);
  if (power.empty() || power.size() > 3 || !std::ranges::all_of(power, isDigit)) return {};
  for (const char digit : power) exponent = 10 * exponent + (negative ? '0' - digit : digit - '0');
  return {text.begin(), mark};
}

bool fitsMark(std::string_view text, char decimal) {
  const bool leadingZero = text.starts_with('0');
  const std::size_t whole = takeDigits(text);
  std::string_view group;
  while (!text.empty() && text.front() != decimal) {
    const std::string_view sign = takeFront(text, groupSigns);
    if (sign.empty() || whole == 0 || whole > 3 || leadingZero) return false;
    if ((!group.empty() && sign != group) || takeDigits(text) != 3) return false;
    group = sign;
  }
  if (!text.empty()) text.remove_prefix(1);
  return whole + takeDigits(text) > 0 && text.empty();
}

/// Clinger 1990: if both operands are exact, so is the rounding. Far faster than strtod.
std::optional<double> exactQuotient(std::uint64_t mantissa, int decimals) {
  if (decimals < 0 || decimals > 22) return std::nullopt;
  double divisor = 1;
  for (int i = 0; i < decimals; ++i) divisor *= 10;
  if (mantissa <= std::uint64_t{1} << 53U) return static_cast<double>(mantissa) / divisor;
  // Such a quotient is never within 2^-106 of a tie unless it is one, so rounding twice is safe.
  if (std::numeric_limits<long double>::digits < 113) return std::nullopt;
  return static_cast<double>(static_cast<long double>(mantissa) / divisor);
}

}  // namespace

bool Numeral::isAmbiguous() const {
  return fitsPoint && fitsComma && (digits.contains('.') || digits.contains(','));
}

double Numeral::value(char decimal) const {
  if (fitsPoint != fitsComma) decimal = fitsPoint ? '.' : ',';
  std::uint64_t mantissa = 0;
  int significant = 0;
  int decimals = -exponent;
  bool inFraction = false;
  for (const char letter : digits) {
    inFraction = inFraction || letter == decimal;
    if (!isDigit(letter)) continue;
    if (significant > 0 || letter != '0') ++significant;
    if (significant <= 19) mantissa = 10 * mantissa + (letter - '0');
    if (inFraction) ++decimals;
  }
  auto size = significant <= 19 ? exactQuotient(mantissa, decimals) : std::nullopt;
  if (!size) {
    std::string plain(digits);
    std::erase_if(plain, [](char letter) { return !isDigit(letter); });
    size = std::strtod((plain + 'e' + std::to_string(-decimals)).c_str(), nullptr);
  }
  // Subtracting keeps −0 out, which JSON could not store.
  return negative ? 0 - *size : *size;
}

std::optional<Numeral> scanNumeral(std::string_view cell) {
  Numeral numeral;
  numeral.stored = cell.starts_with(storedNumberMark);
  // An apostrophe is how Excel marks a number that is kept as text.
  if (numeral.stored || cell.starts_with('\'')) cell.remove_prefix(1);
  if (std::ranges::none_of(cell, isDigit)) return std::nullopt;
  numeral.digits = withoutExponent(withoutSigns(cell, numeral), numeral.exponent);
  numeral.fitsPoint = fitsMark(numeral.digits, '.');
  numeral.fitsComma = !numeral.stored && fitsMark(numeral.digits, ',');
  if (!numeral.fitsPoint && !numeral.fitsComma) return std::nullopt;
  return numeral;
}

}  // namespace clusterlab::tables
