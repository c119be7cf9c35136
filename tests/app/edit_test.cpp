#include "app/edit.hpp"

#include "support/matchers.hpp"
#include "support/sessions.hpp"

namespace clusterlab::testing {
namespace {

app::Document afterEdits(std::initializer_list<app::Edit> edits) {
  app::Document document = fourObjectsDocument();
  for (const app::Edit& edit : edits) document = app::update(document, edit).value();
  return document;
}

Labels paintedIn(const app::Document& document) {
  return *std::get<LabelsPtr>(document.options.start);
}

}  // namespace

TEST_CASE("a new point is unpainted and continues the names") {
  const app::Document document = afterEdits({app::AddPoints{Matrix{{7, 8}}}});
  CHECK(valuesOf(document.points->row(4)) == Doubles{7, 8});
  CHECK(paintedIn(document) == Labels{0, 1, 0, 1, noLabel});
  CHECK(document.names->back() == "O5");
}

TEST_CASE("removed points take their labels and names along") {
  const app::Document document = afterEdits({app::RemovePoints{{2, 0}}});
  CHECK(valuesOf(document.points->rows()) == Doubles{1, 2, 4, 3});
  CHECK(paintedIn(document) == Labels{1, 1});
  CHECK(*document.names == app::Names{"O2", "O4"});
}

TEST_CASE("painting over a start rule leaves the other points unpainted, and can raise k") {
  const app::Document document =
      afterEdits({app::SetStart{startRuleNamed("first-rows")}, app::PaintPoints{{1}, 2}});
  CHECK(paintedIn(document) == Labels{noLabel, 2, noLabel, noLabel});
  CHECK(document.options.k == 3);
}

TEST_CASE("a given start follows k") {
  CHECK(paintedIn(afterEdits({app::SetClusterCount{1}})) == Labels{0, noLabel, 0, noLabel});
  // O4 is farthest from O1. Then O3 is at 4 from its centre, and O2 at 1.
  const app::Document document = afterEdits(
      {app::SetStart{std::make_shared<const Model>(Matrix{{1, 1}})}, app::SetClusterCount{3}});
  CHECK(valuesOf(std::get<ModelPtr>(document.options.start)->centers) == Doubles{1, 1, 4, 3, 3, 1});
}

TEST_CASE("another method keeps the points and the start") {
  const app::Document before = fourObjectsDocument();
  const app::Document after = app::update(before, app::SetMethod{methodNamed("fcm")}).value();
  CHECK(after.options.method->id == "fcm");
  CHECK(after.points == before.points);
  CHECK(after.options.start == before.options.start);
}

TEST_CASE("a name is trimmed, and an empty one becomes the row's number") {
  const app::Document document =
      afterEdits({app::RenamePoint{0, " Bonn\n"}, app::RenamePoint{2, ""}});
  CHECK(*document.names == app::Names{"Bonn", "O2", "3", "O4"});
}

TEST_CASE("edits past a limit are refused") {
  const auto verdict = [](const app::Edit& edit) {
    return verdictOn(app::update(fourObjectsDocument(), edit));
  };
  CHECK_THAT(verdict(app::AddPoints{Matrix{{1e101, 0}}}), refusedAs("too-large", "coordinate"));
  CHECK_THAT(verdict(app::MovePoint{0, Eigen::RowVector2d(0, NAN)}),
             refusedAs("too-large", "coordinate"));
  CHECK_THAT(verdict(app::RenamePoint{0, std::string(101, 'a')}), refusedAs("too-large", "100"));
  CHECK_THAT(verdict(app::SetParameter{&parameter::fuzzifier, 0.5}),
             refusedAs("invalid-option", "“m”"));
}

}  // namespace clusterlab::testing
