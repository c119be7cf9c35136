#include "core/text/catalog.hpp"

#include <catch_amalgamated.hpp>

#include "support/files.hpp"

namespace clusterlab::testing {
namespace {

Catalog sampleCatalog() {
  return Catalog(parseJson(R"({
    "number.decimal": ",", "number.group": ".",
    "moved": "{count} Punkte", "moved.one": "Ein Punkt",
    "joined": "*{point}* zu {cluster}: {cost}",
    "quoted": "{text} {unknown} {"
  })"));
}

}  // namespace

TEST_CASE("a catalog fills blanks in its own number format") {
  const Message message{
      "joined", {{"point", PointName{1}}, {"cluster", ClusterName{2}}, {"cost", Number{10.0 / 3}}}};
  CHECK(sampleCatalog().plain(message) == "2 zu C: 3,33");
  CHECK(sampleCatalog().rich(message, std::vector<std::string>{"O1", "O2"}) ==
        "\x01O2\x01 zu C: 3,33");
}

TEST_CASE("a catalog uses the singular only for a count of 1") {
  CHECK(sampleCatalog().plain({"moved", {{"count", 1}}}) == "Ein Punkt");
  CHECK(sampleCatalog().plain({"moved", {{"count", 0}}}) == "0 Punkte");
  CHECK(sampleCatalog().plain({"moved", {{"count", 1000}}}) == "1.000 Punkte");
}

TEST_CASE("stars and braces in a user's text stay as they are") {
  CHECK(sampleCatalog().rich({"quoted", {{"text", "*{text}*"}}}) == "*{text}* {unknown} {");
}

TEST_CASE("a missing text shows its key") {
  CHECK(sampleCatalog().plain({"absent"}) == "⟦absent⟧");
}

TEST_CASE("cluster letters go on after Z") {
  CHECK(clusterLetter(25) == "Z");
  CHECK(clusterLetter(26) == "AA");
  CHECK(clusterLetter(31) == "AF");
}

}  // namespace clusterlab::testing
