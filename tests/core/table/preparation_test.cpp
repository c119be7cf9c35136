#include "core/table/suggestion.hpp"
#include "tables.hpp"

namespace clusterlab::testing {

using tables::Role;
using tables::Scaling;

TEST_CASE("z-scores are those of R's scale") {
  tables::Dataset iris = datasetInFile("iris");
  iris.preparation.scaling = Scaling::zScores;
  const auto prepared = preparedFrom(iris).value();
  CHECK_THAT(valuesOf(prepared->points->row(0)),
             allCloseTo({-0.8976739, 1.0156020, -1.3357516, -1.3110521}, 1e-6));
  CHECK_THAT(prepared->coordinates[0].original((*prepared->points)(0, 0)), closeTo(5.1));
}

TEST_CASE("ranges, weights and dummies come from the complete rows") {
  const auto prepared = preparedFrom(datasetOf(R"(
    {"name": "who", "kind": "text", "role": "name", "values": ["Ann", "Bob", "Cem", "Dee"]},
    {"name": "x", "weight": 2, "values": [10, 900, 20, 50]},
    {"name": "same", "values": [7, 8, 7, 7]},
    {"name": "off", "weight": 0, "values": [1, 2, 3, 4]},
    {"name": "status", "kind": "category", "role": "category", "weight": 3,
     "values": ["wed", null, "single", "wed"]})",
                                               "range"))
                            .value();
  CHECK(valuesOf(prepared->points->rows()) == Doubles{0, 0, 3, 0.5, 3, 0, 2, 0, 3});
  CHECK(prepared->coordinates[1].name == "status: single");
  CHECK(prepared->rows == std::vector{0, 2, 3});
  CHECK(prepared->leftOut == std::vector{1});
  REQUIRE(prepared->notices.size() == 2);
  CHECK_THAT(inEnglish(prepared->notices[0].message), mentions("left out: Bob"));
  CHECK_THAT(inEnglish(prepared->notices[1].message), mentions("“same” has the same value"));
}

TEST_CASE("tiny values and large offsets standardise") {
  const auto prepared = preparedFrom(datasetOf(R"(
    {"name": "tiny", "values": [1e-200, 2e-200, 3e-200]},
    {"name": "far", "values": [1000000000000001, 1000000000000002, 1000000000000003]})",
                                               "z-scores"));
  CHECK_THAT(valuesOf(prepared.value()->points->rows()), allCloseTo({-1, -1, 0, 0, 1, 1}));
}

TEST_CASE("a preparation that leaves nothing to cluster is refused") {
  const auto verdict = [](const char* columns) {
    return verdictOn(preparedFrom(datasetOf(columns)));
  };
  CHECK_THAT(verdict(R"({"name": "x", "values": [1, 1]})"), refusedAs("invalid-table", "constant"));
  CHECK_THAT(verdict(R"({"name": "x", "role": "name", "values": [1, 2]})"),
             refusedAs("invalid-table", "No column is chosen"));
  CHECK_THAT(verdict(R"({"name": "x", "values": [1, null]}, {"name": "y", "values": [null, 1]})"),
             refusedAs("invalid-table", "Every row lacks"));
  CHECK_THAT(verdict(R"({"name": "x", "weight": 2, "values": [0, -1e100]})"),
             refusedAs("too-large", "weight"));
  tables::Dataset penguins = datasetInFile("penguins");
  penguins.preparation.uses[3].role = Role::category;
  CHECK_THAT(verdictOn(preparedFrom(penguins)), refusedAs("too-large", "more than 50"));
}

TEST_CASE("identifiers are not suggested as variables") {
  const auto suggestion = drain(tables::suggestPreparation(datasetOf(R"(
    {"name": "Kundennr.", "values": [907, 312, 455, 120, 871]},
    {"name": "n", "values": [11, 12, 13, 14, 15]},
    {"name": "paid", "values": [3, 1, 4, 1, 5]},
    {"name": "visits", "values": [2, 7, 1, 8, 2]})")
                                                               .table));
  CHECK(suggestion.preparation ==
        tables::Preparation{{{Role::name}, {Role::ignored}, {Role::variable}, {Role::variable}}});
  CHECK(suggestion.notices.size() == 2);
}

TEST_CASE("the penguins are standardised by default, and the irises are not") {
  const tables::Dataset iris = datasetInFile("iris");
  CHECK(drain(tables::suggestPreparation(iris.table)).preparation == iris.preparation);
  const tables::Dataset penguins = datasetInFile("penguins");
  const auto suggestion = drain(tables::suggestPreparation(penguins.table));
  CHECK(suggestion.preparation == penguins.preparation);
  CHECK_THAT(inEnglish(suggestion.notices.at(0).message), mentions("“Body mass (g)” spreads"));
  // As summary(penguins) and sd print them in R.
  const auto prepared = preparedFrom(penguins).value();
  CHECK(prepared->leftOut.size() == 2);
  CHECK_THAT(prepared->coordinates[3].center, closeTo(4201.754, 1e-3));
  CHECK_THAT(prepared->coordinates[3].spread, closeTo(801.9545, 1e-4));
}

}  // namespace clusterlab::testing
