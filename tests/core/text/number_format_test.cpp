#include "core/text/number_format.hpp"

#include <catch_amalgamated.hpp>
#include <cstdio>

#include "core/random.hpp"

namespace clusterlab::testing {
namespace {

constexpr NumberFormat englishNumbers{'.', ','};
constexpr NumberFormat germanNumbers{',', '.'};

}  // namespace

TEST_CASE("rounded numbers have the digits that their size calls for") {
  const auto [value, text] = GENERATE(table<double, std::string>({
      {0, "0"},
      {-0.0, "0"},
      {3, "3"},
      {100, "100"},
      {10.0 / 3, "3.33"},
      {-2.5, "−2.5"},
      {0.012345, "0.0123"},
      {999.999, "1,000"},
      {12881.051, "12,881.1"},
      {1234567, "1,234,567"},
      {1.5e-7, "1.5e-07"},
      {-1e100, "−1e+100"},
  }));
  CHECK(englishNumbers.rounded({value}) == text);
}

TEST_CASE("German numbers swap the point and the comma") {
  CHECK(germanNumbers.rounded({12881.051}) == "12.881,1");
  CHECK(germanNumbers.fixed(1234.5, 2) == "1.234,50");
  CHECK(germanNumbers.exact(0.1) == "0,1");
}

TEST_CASE("a number that rounds to zero has no sign") {
  CHECK(englishNumbers.fixed(-0.001, 2) == "0.00");
}

TEST_CASE("exact numbers are read back unchanged") {
  const double value = GENERATE(0.1 + 0.2, 1.234, -123.456, 1234.0, 1e100, 5e-324, 1.0 / 3);
  for (const NumberFormat& format : {englishNumbers, germanNumbers}) {
    CHECK(format.parse(format.exact(value)) == value);
  }
}

TEST_CASE("a short decimal is written as the C library writes it") {
  Random random(8);
  for (int round = 0; round < 2000; ++round) {
    const double whole = std::round(random.normal() * std::pow(10, random.below(14)));
    const double value = whole / std::pow(10, random.below(20));
    std::array<char, 40> expected{};
    std::snprintf(expected.data(), expected.size(), "%.15g", value);
    REQUIRE(englishNumbers.exact(value) == expected.data());
  }
}

TEST_CASE("typed numbers may have either decimal mark, unless it could group thousands") {
  CHECK(englishNumbers.parse(" 1,5 ") == 1.5);
  CHECK(englishNumbers.parse("0,125") == 0.125);
  CHECK(germanNumbers.parse("−2.5e1") == -25);
  CHECK(germanNumbers.parse("1,234") == 1.234);
  CHECK_FALSE(germanNumbers.parse("1.234"));
  for (const char* text :
       {"1,234", "", " ", "-", ",", "1e", "1 2", "1.2.3", "nan", "inf", "0x10", "1e999"}) {
    CAPTURE(text);
    CHECK_FALSE(englishNumbers.parse(text));
  }
}

TEST_CASE("close results get the digits that tell them apart") {
  CHECK(digitsToTellApart(std::vector{3.0, 10.0 / 3}) == 0);
  CHECK(digitsToTellApart(std::vector{78.8514, 78.8522}) == 1);
  CHECK(digitsToTellApart(std::vector{1.0, 1.0 + 1e-14}) == 0);
}

}  // namespace clusterlab::testing
