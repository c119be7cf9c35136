#include "support/matchers.hpp"
#include "support/sessions.hpp"

namespace clusterlab::testing {
namespace {

std::string smallTable() {
  return R"("k": 2, "start": {"labels": [0, 0, 1]}, "step": "end", "table": {"columns": [
    {"name": "a", "values": [0, 2, null, 10]}, {"name": "b", "values": [1, 1, 5, 4]}]})";
}

}  // namespace

TEST_CASE("a table's points keep the numbers of their rows, and cannot be edited") {
  const auto session = sessionOn(smallTable());
  CHECK(*session->document().names == app::Names{"1", "2", "4"});
  CHECK(session->document().isImported());
  performEdit(*session, app::RemovePoints{{0}});
  CHECK(session->document().points->size() == 3);
  CHECK_THAT(inEnglish(session->alert().value_or(Message{})), mentions("rows of a table"));
}

TEST_CASE(
    "another scaling keeps the painted start and the step, and a refused one changes nothing") {
  const auto session = sessionOn(smallTable());
  const tables::PreparedPtr before = session->document().table;
  perform(*session,
          app::LoadTable{before->table, {{before->preparation.uses, tables::Scaling::range}}});
  CHECK(valuesOf(session->document().points->rows()) == Doubles{0, 0, 0.2, 0, 1, 1});
  CHECK(std::holds_alternative<LabelsPtr>(session->document().options.start));
  CHECK_THAT(shownBy(*session).step.objective(), closeTo(0.02));

  const app::Document scaled = session->document();
  perform(*session, app::LoadTable{before->table, {{{{}, {}}}}});
  CHECK(session->document() == scaled);
  CHECK_THAT(inEnglish(session->alert().value_or(Message{})), mentions("No column is chosen"));
}

}  // namespace clusterlab::testing
