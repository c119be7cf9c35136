#include "core/input/matrix.hpp"

#include "support/examples.hpp"
#include "support/matchers.hpp"

namespace clusterlab::testing {

TEST_CASE("rows and packed values are read as the same points") {
  for (const char* json :
       {"[[1, 2], [3, 4], [5, 6]]", R"({"data": [1, 2, 3, 4, 5, 6], "dimensions": 2})"}) {
    const Points points = readPoints(parseJson(json)).value();
    CHECK(points.dimensions() == 2);
    CHECK(valuesOf(points.rows()) == Doubles{1, 2, 3, 4, 5, 6});
    CHECK(valuesOf(readPoints(writeMatrix(points.rows()))->rows()) == Doubles{1, 2, 3, 4, 5, 6});
  }
}

TEST_CASE("a faulty table is refused with the place of the fault") {
  const auto [json, cause] = GENERATE(table<std::string, std::string>({
      {"[1, 2]", "list of rows"},
      {"[[1, 2], null]", "Row 2 of"},
      {"[[1, 2], [3, 4, 5]]", "has 3 values"},
      {R"([[1, 2], [3, "4"]])", "Row 2, column 2"},
      {"[[]]", "at least 1"},
      {R"({"data": [1, 2, 3], "dimensions": 2})", "rows of 2"},
      {R"({"data": [1, 2, 3], "dimensions": 1.5})", "whole number"},
  }));
  CHECK_THAT(verdictOn(readPoints(parseJson(json))), refusedAs("invalid-points", cause));
}

TEST_CASE("a table may reach each limit but not pass it") {
  CHECK(checkSize(2'000'000, 10));
  CHECK(checkSize(1, 256));
  CHECK(readPoints(parseJson("[[-1e100]]")));
  CHECK_THAT(verdictOn(checkSize(2'000'001, 1)), refusedAs("too-large", "2,000,000"));
  CHECK_THAT(verdictOn(checkSize(1, 257)), refusedAs("too-large", "256"));
  CHECK_THAT(verdictOn(checkSize(1'000'001, 20)), refusedAs("too-large", "20,000,000"));
  CHECK_THAT(verdictOn(readPoints(parseJson("[[-1.1e100]]"))), refusedAs("too-large", "1e+100"));
}

TEST_CASE("labels are written as indices into the remaining centres") {
  Model model = modelOnLine({0, 1, 2});
  model.remove(1);
  CHECK(writeLabels({2, 0, noLabel}, model) == Value(Value::Integers{1, 0, -1}));
}

}  // namespace clusterlab::testing
