#include "core/input/value.hpp"

#include <catch_amalgamated.hpp>
#include <limits>

namespace clusterlab::testing {

TEST_CASE("a missing field is null") {
  const Value object = Value::Object{{"k", 3}};
  CHECK(object["k"] == Value(3));
  CHECK(object["m"]["deeper"].isNull());
}

TEST_CASE("an excerpt spells a value as JavaScript does") {
  CHECK(Value().excerpt() == "null");
  CHECK(Value(2.5).excerpt() == "2.5");
  CHECK(Value("3").excerpt() == "\"3\"");
  CHECK(Value(-std::numeric_limits<double>::infinity()).excerpt() == "-Infinity");
}

TEST_CASE("an excerpt cuts a long text between characters") {
  const std::string head(39, 'a');
  CHECK(Value(head + "äöü").excerpt() == '"' + head + "…\"");
}

}  // namespace clusterlab::testing
