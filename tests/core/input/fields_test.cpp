#include "core/input/fields.hpp"

#include "support/matchers.hpp"

namespace clusterlab::testing {

TEST_CASE("a number's range includes both ends") {
  CHECK(readNumber(1, "m", 1, 5).value() == 1);
  CHECK(readNumber(5, "m", 1, 5).value() == 5);
  for (const Value& value :
       {Value(0.999), Value(5.001), Value(std::nan("")), Value("2"), Value(true)}) {
    CHECK_THAT(verdictOn(readNumber(value, "m", 1, 5)), refusedAs("invalid-option", "from 1 to 5"));
  }
  CHECK_THAT(verdictOn(readWholeNumber(2.5, "k", 1, 5)), refusedAs("invalid-option", "whole"));
}

TEST_CASE("a flag is true, false or left out") {
  CHECK(readFlag({}, "steps", true).value());
  CHECK_FALSE(readFlag(false, "steps", true).value());
  CHECK_THAT(verdictOn(readFlag(1, "steps", true)), refusedAs("invalid-option", "“steps”"));
}

TEST_CASE("a wrong choice or key is answered with the right ones") {
  const std::vector<std::string_view> known{"red", "green"};
  CHECK(readChoice("green", "colour", known).value() == 1);
  CHECK_THAT(verdictOn(readChoice("Red", "colour", known)),
             refusedAs("invalid-option", "red, green"));
  CHECK_THAT(verdictOn(checkKeys(Value::Object{{"blue", 1}}, "colours", known)),
             refusedAs("invalid-option", "red, green"));
}

}  // namespace clusterlab::testing
