#include "tables.hpp"

namespace clusterlab::testing {

TEST_CASE("a table is written as it was read") {
  const Value value = parseJson(R"({"scaling": "range", "credit": "Us", "columns": [
    {"name": "x", "kind": "number", "unit": "€", "values": [1.5, null], "role": "variable", "weight": 2},
    {"name": "y", "kind": "number", "values": [3, 4], "role": "grouping"},
    {"name": "z", "kind": "category", "values": [null, "b"], "role": "category"}]})");
  CHECK(tables::writeDataset(tables::readDataset(value).value()) == value);
}

TEST_CASE("a faulty table is refused by its cause") {
  const auto [columns, cause] = GENERATE(table<std::string, std::string>({
      {"", "needs “columns”"},
      {"null", "must be an object"},
      {R"({"name": "x"})", "list of “values”"},
      {R"({"values": [1]})", "“name” must be a text"},
      {R"({"name": "x", "values": [1, "2"]})", "Value 2 of “x”"},
      {R"({"name": "x", "values": [1e101]})", "Value 1 of “x”"},
      {R"({"name": "x", "kind": "text", "values": [1]})", "text or null"},
      {R"({"name": "x", "kind": "text", "role": "variable", "values": ["a"]})", "holds text"},
      {R"({"name": "x", "weight": -1, "values": [1]})", "“weight”"},
      {R"({"name": "x", "role": "boss", "values": [1]})", "“role”"},
      {R"({"name": "x", "values": [1]}, {"name": "y", "values": [1, 2]})", "equally long"},
  }));
  CHECK_THAT(verdictOn(tables::readDataset(parseJson(R"({"columns": [)" + columns + "]}"))),
             refusedAs("invalid-table", cause));
}

}  // namespace clusterlab::testing
