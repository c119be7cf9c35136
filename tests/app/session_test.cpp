#include "app/session.hpp"

#include "app/explain/formulas.hpp"
#include "app/explain/narration.hpp"
#include "app/explain/point_table.hpp"
#include "app/plot/scatter.hpp"
#include "app/state.hpp"
#include "support/matchers.hpp"
#include "support/sessions.hpp"

namespace clusterlab::testing {
namespace {

/// Small whole numbers, so that duplicates, ties and empty clusters are common.
Vector latticePoint(Random& random) { return Eigen::RowVector2d(random.below(5), random.below(5)); }

app::Edit randomEdit(const app::Document& document, Random& random) {
  const int size = document.points->size();
  const int row = random.below(std::max(size, 1));
  const int k = 1 + random.below(4);
  const auto anyOf = [&](auto table) {
    return table[random.below(static_cast<int>(table.size()))];
  };
  switch (size == 0 ? 0 : random.below(11)) {
    case 1: return app::MovePoint{row, latticePoint(random)};
    case 2: return app::RemovePoints{{row}};
    case 3: return app::RenamePoint{row, "P" + std::to_string(k)};
    case 4: return app::PaintPoints{{row}, static_cast<Label>(k - 2)};
    case 5: return app::SetStart{anyOf(startRules())};
    case 6:
      return app::SetStart{std::make_shared<const Model>(latticePoint(random).replicate(k, 1))};
    case 7: return app::SetMethod{anyOf(methods())};
    case 8: return app::SetClusterCount{k};
    case 9: return app::SetParameter{&parameter::emptyCluster, 1.0 * random.below(3)};
    case 10: return app::SetParameter{&parameter::fuzzifier, 0.5 + 0.5 * k};
    default: return app::AddPoints{latticePoint(random)};
  }
}

app::Action randomAction(const app::Document& document, Random& random) {
  switch (random.below(12)) {
    case 0: return app::Undo{};
    case 1: return app::Redo{};
    case 2: return app::StepBy{1};
    case 3: return app::StepBy{-1};
    case 4: return app::Seek{random.below(6)};
    default: return app::EditDocument{randomEdit(document, random), random.below(3)};
  }
}

/// Every text that the page makes of the step on screen, from its sentence to its table.
std::string wordsShownBy(const app::Session& session) {
  const Catalog& catalog = catalogFor("en");
  const app::Narration narration = app::narrate(session.stepper(), catalog);
  std::string words;
  for (const Message& sentence : narration.sentences) words += catalog.plain(sentence);
  for (const Message& remark : narration.remarks) words += catalog.plain(remark);
  const app::SnapshotPtr& snapshot = session.stepper().snapshot();
  if (!snapshot) return words;
  for (const Message& line : app::formulasFor(*snapshot, 0, catalog)) {
    words += catalog.plain(line);
  }
  for (const auto quantity : {app::Quantity::distances, app::Quantity::memberships}) {
    for (const auto& line : app::pointRows(*snapshot, {0, 1}, quantity, catalog)) {
      for (const std::string& cell : line.cells) words += " " + cell;
    }
  }
  return words;
}

}  // namespace

TEST_CASE("stepping through the four objects moves only O2 and ends at 10/3") {
  app::Session session = sessionAt(fourObjectsDocument(), 0);
  CHECK(shownBy(session).labels == Labels{0, 1, 0, 1});
  perform(session, app::StepBy{1});
  CHECK(valuesOf(shownBy(session).step.model->centers) == Doubles{2, 1, 2.5, 2.5});
  perform(session, app::StepBy{1});
  CHECK(shownBy(session).moved == 1);
  CHECK(shownBy(session).firstMoved == 1);
  CHECK_FALSE(session.stepper().done());
  perform(session, app::StepBy{2});
  CHECK(session.stepper().done());
  CHECK(shownBy(session).labels == Labels{0, 0, 0, 1});
  CHECK_THAT(shownBy(session).step.objective(), closeTo(10.0 / 3));

  perform(session, app::StepBy{1});
  perform(session, app::StepBy{-1});
  CHECK(session.stepper().position() == 3);
}

TEST_CASE("painting {O1, O2} {O3, O4} gives 3, and the place stays at the end") {
  app::Session session = sessionAt(fourObjectsDocument(), 4);
  performEdit(session, app::PaintPoints{{0, 1}, 0});
  performEdit(session, app::PaintPoints{{2, 3}, 1});
  CHECK(session.stepper().done());
  CHECK_THAT(shownBy(session).step.objective(), closeTo(3));
  perform(session, app::Undo{});
  perform(session, app::Undo{});
  CHECK(session.stepper().done());
  CHECK_THAT(shownBy(session).step.objective(), closeTo(10.0 / 3));
}

TEST_CASE("an edit recomputes the step on screen") {
  app::Session session = sessionAt(fourObjectsDocument(), 1);
  performEdit(session, app::MovePoint{2, Eigen::RowVector2d(5, 1)});
  CHECK(session.stepper().position() == 1);
  CHECK(valuesOf(shownBy(session).step.model->centers) == Doubles{3, 1, 2.5, 2.5});
}

TEST_CASE("a refused edit changes nothing but the alert") {
  app::Session session = sessionAt(fourObjectsDocument(), 2);
  const app::Scene before = session.scene();
  performEdit(session, app::SetClusterCount{33});
  CHECK(session.scene() == before);
  CHECK_THAT(inEnglish(session.alert().value_or(Message{})), mentions("limit of 32"));
}

TEST_CASE("playing takes a half-step at each beat, and stops at the end") {
  app::Session session = sessionAt(fourObjectsDocument(), 0);
  perform(session, app::SetSpeed{2});
  perform(session, app::SetPlaying{true});
  std::vector<int> positions;
  for (const double now : {100, 599, 600, 700, 1100, 1300, 1600, 1900}) {
    session.tick(now, true);
    session.settle();
    positions.push_back(session.stepper().position());
  }
  CHECK(positions == std::vector{1, 1, 2, 2, 3, 3, 4, 4});
  CHECK_FALSE(session.playing());
}

TEST_CASE("without a run the state names the cause") {
  app::Session session = sessionAt(fourObjectsDocument(), 2);
  performEdit(session, app::RemovePoints{{1, 2, 3}});
  const Value state = app::writeState(session.stepper(), catalogFor("en"));
  CHECK(state["objective"].isNull());
  CHECK_THAT(*state["problem"].as<std::string>(), mentions("only one distinct point"));
}

TEST_CASE("random actions always leave a step that can be explained, and undo leads back") {
  const Seed seed = GENERATE(range(1U, 11U));
  app::Document first = fourObjectsDocument();
  first.options.parameters.set(parameter::maxIterations, 4);
  app::Session session({first});
  session.stage().setViewport({{0, 0, 200, 200}, session.window()});
  Random random(seed);
  for (int count = 0; count < 100; ++count) {
    CAPTURE(seed, count);
    perform(session, randomAction(session.document(), random));
    REQUIRE_THAT(wordsShownBy(session), !mentions("⟦") && !mentions("{") && !mentions("nan") &&
                                            !mentions("NaN") && !mentions("∞"));
    const app::Drawing drawing = app::drawScatter(
        {session.document(), session.plane(), session.stage(), session.view(), catalogFor("en")});
    REQUIRE_FALSE(drawing.items.empty());
  }
  while (session.history().canUndo()) session.dispatch(app::Undo{});
  CHECK(session.document() == first);
}

}  // namespace clusterlab::testing
