#include <set>

#include "app/lab/dendrogram_chart.hpp"
#include "app/plot/hull.hpp"
#include "support/matchers.hpp"
#include "support/sessions.hpp"

namespace clusterlab::testing {
namespace {

std::string fourPainted() {
  return R"("points": [[1, 1], [1, 2], [3, 1], [4, 3]], "start": {"labels": [0, 1, 0, 1]}, "step": "end", )";
}

}  // namespace

TEST_CASE("at the end of a run the lab proves the best, and finds the move that reaches it") {
  const auto session = sessionOn(fourPainted() + R"("view": {"escape": true})");
  const app::Best best = session->lab().best().value_or(app::Best());
  CHECK(best.proven);
  CHECK_THAT(best.objective, closeTo(3));
  CHECK_THAT(app::excessOver(10.0 / 3, best.objective, *methods().front()), closeTo(1.0 / 9));

  const BetterMove move = session->lab().escape().findings().value_or(BetterMove());
  CHECK(std::get<Transfer>(move.change).row == 2);
  performEdit(*session, app::SetStart{move.start});
  CHECK_THAT(shownBy(*session).step.objective(), closeTo(3));
}

TEST_CASE("a painted start gets a census of random partitions, which a new seed does not restart") {
  const auto session = sessionOn(fourPainted() + R"("view": {"lab": "census", "starts": 40})");
  const app::CensusStudy& census = session->lab().census();
  CHECK(census.rule().id == "random-partition");
  CHECK(census.own().findings().finished == 40);
  performEdit(*session, app::SetSeed{7});
  CHECK(census.own().complete());
  performEdit(*session, app::MovePoint{0, Eigen::RowVector2d(0, 0)});
  CHECK_FALSE(census.own().complete());
}

TEST_CASE("a paused census keeps what it has found, and goes on when asked") {
  const auto session = sessionOn(fourPainted() + R"("view": {"starts": 200})");
  perform(*session, app::OpenLab{app::LabView::census});
  session->work([now = 0.0]() mutable { return ++now; }, 1);
  const Census& census = session->lab().census().own().findings();
  const int before = census.finished;
  REQUIRE((before > 0 && before < 200));
  perform(*session, app::PauseLab{});
  finishJobs(*session);
  CHECK(census.finished == before);
  perform(*session, app::PauseLab{false});
  finishJobs(*session);
  CHECK(census.finished == 200);
}

TEST_CASE("a comparison marks the one point on which two runs differ") {
  const auto session =
      sessionOn(fourPainted() +
                R"("pinned": {"start": {"labels": [1, 1, 0, 0]}}, "view": {"lab": "compare"})");
  const app::Difference* difference = session->lab().comparison().difference();
  REQUIRE(difference != nullptr);
  CHECK(difference->disagreeing == 1);
  CHECK((*difference->ownStyles)[2].ringed);
  // One pair is together in both, and chance gives 3 · 2 / 6 = 1.
  CHECK_THAT(difference->adjustedRand.value_or(1), closeTo(0));
  CHECK(session->lab().comparison().stage().colors()[1] == 0);
}

TEST_CASE("a pinned partition follows points that are added and removed") {
  const auto session =
      sessionOn(fourPainted() + R"("pinned": {"start": {"labels": [1, 1, 0, 0]}})");
  performEdit(*session, app::RemovePoints{{0}});
  performEdit(*session, app::AddPoints{Eigen::RowVector2d(9, 9)});
  CHECK(*std::get<LabelsPtr>(session->document().pinned.value_or(Options()).start) ==
        Labels{1, 0, 0, noLabel});
}

TEST_CASE("in Ward's view the timeline steps through merges") {
  const auto session = sessionOn(fourPainted() + R"("view": {"lab": "ward"})");
  Doubles objectives;
  while (!session->playhead().atEnd()) {
    perform(*session, app::StepBy{1});
    objectives.push_back(session->lab().ward().cut()->objective);
  }
  CHECK_THAT(objectives, allCloseTo({0.5, 3, 9.5}));

  perform(*session, app::StepBy{-1});
  const auto cut = session->lab().ward().cut();
  const app::DendrogramChart chart({0, 0, 300, 300}, *cut);
  CHECK(chart.mergesBelow(chart.cutShare()) == 2);
  CHECK(chart.mergesBelow(0) == 0);
  CHECK(chart.mergesBelow(1) == 3);
}

TEST_CASE("a convex hull leaves out inner, repeated and collinear places") {
  using Places = std::vector<app::Place>;
  CHECK(app::convexHull({{1, 1}, {0, 0}, {2, 0}, {1, 0}, {2, 2}, {0, 2}, {0, 0}}) ==
        Places{{0, 0}, {0, 2}, {2, 2}, {2, 0}});
  CHECK(app::convexHull({{2, 2}, {0, 0}, {1, 1}}) == Places{{0, 0}, {2, 2}});
}

TEST_CASE("more than two columns are shown on their principal components, or on the axes chosen") {
  const std::string line = R"("points": [[0, 0, 0], [1, 2, 2], [2, 4, 4]], "k": 2)";
  CHECK_THAT(sessionOn(line)->plane().placeOf(2).x, closeTo(3));
  CHECK(sessionOn(line + R"(, "view": {"axes": [2, 0]})")->plane().placeOf(2) == app::Place{4, 2});
  CHECK_THAT(verdictOn(sceneFrom(line + R"(, "view": {"axes": [3, 0]})")),
             refusedAs("invalid-scene", "from 0 to 2"));
}

TEST_CASE("the first 37 basins each have a colour of their own, and none is see-through") {
  std::set<std::tuple<int, int, int>> seen;
  for (int rank = 0; rank < 37; ++rank) {
    const app::Color color = app::rankColor(rank);
    CHECK(color.alpha == 255);
    CHECK(seen.emplace(color.red, color.green, color.blue).second);
  }
}

}  // namespace clusterlab::testing
