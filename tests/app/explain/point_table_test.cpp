#include "app/explain/point_table.hpp"

#include "app/explain/formulas.hpp"
#include "support/matchers.hpp"
#include "support/sessions.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {
namespace {

Texts tableOf(const app::Session& session, app::Quantity quantity) {
  Texts lines;
  for (const auto& row : app::pointRows(shownBy(session), {0, 4}, quantity, catalogFor("en"))) {
    lines.push_back(row.cells[0] + " " + row.cells[1] + " " + row.remark);
  }
  return lines;
}

std::unique_ptr<app::Session> fuzzyFourObjects() {
  app::Document document = fourObjectsDocument();
  document.options.method = methodNamed("fcm");
  return sessionAt(document, 2);
}

}  // namespace

TEST_CASE("the table has the four objects' squared distances") {
  CHECK(tableOf(*sessionAt(fourObjectsDocument(), 0), app::Quantity::distances) ==
        Texts(4, "– – "));
  CHECK(tableOf(*sessionAt(fourObjectsDocument(), 2), app::Quantity::distances) ==
        Texts{"1.00 4.50 ", "2.00 2.50 B→A", "1.00 2.50 ", "8.00 2.50 "});
}

// At m = 2 with two centres, u(A) = d²(B) / (d²(A) + d²(B)).
TEST_CASE("the table, the probe and the formula have the same memberships") {
  const auto owner = fuzzyFourObjects();
  const app::Session& session = *owner;
  CHECK(tableOf(session, app::Quantity::memberships) ==
        Texts{"0.818 0.182 1.00", "0.556 0.444 1.00", "0.714 0.286 1.00", "0.238 0.762 1.00"});
  CHECK_THAT(app::probe(shownBy(session), Eigen::RowVector2d(1, 2)),
             allCloseTo({5.0 / 9, 4.0 / 9}));

  const auto lines = app::formulasFor(shownBy(session), 1, catalogFor("en"));
  REQUIRE(lines.size() == 5);
  CHECK(inEnglish(lines[0]) == "d²(A) = (1\u00A0−\u00A02)² + (2\u00A0−\u00A01)² =\u00A02");
  CHECK(inEnglish(lines[2]) == "S = 1/2 + 1/2.5 =\u00A00.9");
  CHECK(inEnglish(lines[3]) == "u(A) = (1/2) / S =\u00A00.556");
}

}  // namespace clusterlab::testing
