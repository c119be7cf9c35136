#include "core/table/numeral.hpp"

#include <catch_amalgamated.hpp>
#include <cstdio>
#include <cstdlib>

#include "core/random.hpp"

namespace clusterlab::testing {
namespace {

double numeralValue(std::string_view cell, char decimal) {
  const auto numeral = tables::scanNumeral(cell);
  return numeral ? numeral->value(decimal) : std::nan("");
}

}  // namespace

TEST_CASE("a numeral with one reading has it under either decimal mark") {
  const auto [cell, expected] = GENERATE(table<std::string, double>({{"1,5", 1.5},
                                                                     {"0,125", 0.125},
                                                                     {"1234.567", 1234.567},
                                                                     {"1.234.567", 1234567},
                                                                     {"−1.234,50 €", -1234.5},
                                                                     {"-$1,234.50", -1234.5},
                                                                     {"$-3", -3},
                                                                     {"(12.5)", -12.5},
                                                                     {"12,5-", -12.5},
                                                                     {"12,- €", 12},
                                                                     {"1'234.5", 1234.5},
                                                                     {"1\u202F234,5", 1234.5},
                                                                     {"+12 %", 12},
                                                                     {",5", 0.5},
                                                                     {"1,5E-03", 0.0015}}));
  CAPTURE(cell);
  CHECK(numeralValue(cell, '.') == expected);
  CHECK(numeralValue(cell, ',') == expected);
}

TEST_CASE("1,234 follows the decimal mark") {
  CHECK(numeralValue("1,234", ',') == 1.234);
  CHECK(numeralValue("1,234", '.') == 1234);
  CHECK(numeralValue("\x1D"
                     "1.234",
                     ',') == 1.234);
}

TEST_CASE("dates, ranges and codes are no numerals") {
  const std::string cell = GENERATE("1.5.2020", "2020-01-05", "18-25", "12:30", "A1", "1e", "--1",
                                    "1,23,4", "1.234 567", "0x10", "5+", "€", "e5", "Inf");
  CAPTURE(cell);
  CHECK_FALSE(tables::scanNumeral(cell));
}

TEST_CASE("numerals round as strtod does") {
  Random random(5);
  for (int trial = 0; trial < 3000; ++trial) {
    std::array<char, 64> text{};
    const double value = random.uniform() * std::pow(10, random.below(50) - 25);
    std::snprintf(text.data(), text.size(), "%.*g", 1 + trial % 22, value);
    CAPTURE(text.data());
    REQUIRE(numeralValue(text.data(), '.') == std::strtod(text.data(), nullptr));
  }
}

}  // namespace clusterlab::testing
