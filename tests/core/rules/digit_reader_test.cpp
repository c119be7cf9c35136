#include "core/rules/digit_reader.hpp"

#include <catch_amalgamated.hpp>
#include <numeric>

#include "core/rules/sketch.hpp"
#include "support/files.hpp"

namespace clusterlab::rules {

TEST_CASE("Digits: five rules each read at least 93 % of the test rows") {
  const auto digits =
      std::make_shared<const Digits>(readDigits(testing::readJsonFile("web/data/digits.json")));
  // From scikit-learn: load_digits().data.sum(), and bincount(target[1200:]).
  CHECK(digits->points->rows().sum() == 561'718);
  constexpr std::array written{59, 61, 60, 62, 61, 59, 61, 61, 55, 58};

  Options options{.method = methodNamed("fcm"), .k = 5};
  options.parameters.set(parameter::fuzzifier, 1.3);
  options.parameters.set(parameter::tolerance, 1e-4);
  DigitReader reader;
  REQUIRE(drain(learnDigits(digits, options, reader)));
  CHECK(reader.rules.size() == 50);
  CHECK(reader.accuracy() >= 0.93);
  for (int digit = 0; digit < digitCount; ++digit)
    CHECK(std::reduce(reader.confusion[digit].begin(), reader.confusion[digit].end()) ==
          written[digit]);
}

TEST_CASE("Digits: a drawing is centred and scaled, wherever and however large it is") {
  const Glyph stroke = glyphOf({{3, 1, true}, {3, 2}});
  CHECK(glyphOf({{-500, 0, true}, {-500, 64}}) == stroke);
  for (int row = 1; row < glyphSide - 1; ++row) {
    CHECK(stroke[row * glyphSide + 3] == fullBlock);
    CHECK(stroke[row * glyphSide + 4] == fullBlock);
    CHECK(stroke[row * glyphSide + 1] == 0);
  }
  CHECK(stroke[3] > 0);
  CHECK(stroke[glyphBlocks - 4] > 0);
}

TEST_CASE("Digits: a lifted pen leaves no ink, and a dot is a blot in the middle") {
  const Glyph bars = glyphOf({{0, 0, true}, {1, 0}, {0, 2, true}, {1, 2}});
  CHECK(bars[3 * glyphSide + 3] + bars[4 * glyphSide + 4] == 0);
  const Glyph dot = glyphOf({{5, 5, true}});
  CHECK(dot[3 * glyphSide + 3] == fullBlock);
  CHECK(dot[0] == 0);
}

}  // namespace clusterlab::rules
