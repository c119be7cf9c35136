#include "app/session.hpp"

#include "app/explain/narration.hpp"
#include "app/explain/point_table.hpp"
#include "app/state.hpp"
#include "support/matchers.hpp"
#include "support/sessions.hpp"

namespace clusterlab::testing {

TEST_CASE("stepping through the four objects moves only O2 and ends at 10/3") {
  const auto owner = sessionAt(fourObjectsDocument(), 0);
  app::Session& session = *owner;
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
  const auto owner = sessionAt(fourObjectsDocument(), 4);
  app::Session& session = *owner;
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
  const auto owner = sessionAt(fourObjectsDocument(), 1);
  app::Session& session = *owner;
  performEdit(session, app::MovePoint{2, Eigen::RowVector2d(5, 1)});
  CHECK(session.stepper().position() == 1);
  CHECK(valuesOf(shownBy(session).step.model->centers) == Doubles{3, 1, 2.5, 2.5});
}

TEST_CASE("a setting that changes while points are generated is kept") {
  const auto session = sessionAt(fourObjectsDocument(), 0);
  session->dispatch(app::LoadSource{{"blobs", 30}});
  performEdit(*session, app::SetClusterCount{5});
  CHECK(session->document().points->size() == 30);
  CHECK(session->document().options.k == 5);
}

TEST_CASE("a refused edit changes nothing but the alert") {
  const auto owner = sessionAt(fourObjectsDocument(), 2);
  app::Session& session = *owner;
  const app::Scene before = session.scene();
  performEdit(session, app::SetClusterCount{33});
  CHECK(session.scene() == before);
  CHECK_THAT(inEnglish(session.alert().value_or(Message{})), mentions("limit of 32"));
}

TEST_CASE("playing takes a half-step at each beat, and stops at the end") {
  const auto owner = sessionAt(fourObjectsDocument(), 0);
  app::Session& session = *owner;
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
  const auto owner = sessionAt(fourObjectsDocument(), 2);
  app::Session& session = *owner;
  performEdit(session, app::RemovePoints{{1, 2, 3}});
  const Value state = app::writeState(session.stepper(), catalogFor("en"));
  CHECK(state["objective"].isNull());
  CHECK_THAT(*state["problem"].as<std::string>(), mentions("only one distinct point"));
}

}  // namespace clusterlab::testing
