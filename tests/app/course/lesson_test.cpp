#include "app/course/blanks.hpp"
#include "support/matchers.hpp"
#include "support/sessions.hpp"

namespace clusterlab::testing {
namespace {

std::string firstScene() {
  return R"("scene": {"points": [[1, 1], [1, 2], [3, 1], [4, 3]], "start": {"labels": [0, 1, 0, 1]}})";
}

std::string lessonWith(const std::string& laterPages) {
  return R"("lesson": {"title": "T", "pages": [{"text": "One", )" + firstScene() + "}, " +
         laterPages + "]}";
}

std::string feedbackOn(const app::Session& session) {
  const auto feedback = app::judge(session);
  if (!feedback) return "none";
  std::string words = feedback->right ? "right" : "wrong";
  for (const Message& sentence : feedback->sentences) words += " " + inEnglish(sentence);
  return words;
}

}  // namespace

TEST_CASE(
    "a page takes over the scene before it, and one without a scene keeps the student's work") {
  const auto session =
      sessionOn(lessonWith(R"({"text": "Two", "scene": {"step": 2}}, {"text": "Three"})"));
  perform(*session, app::TurnPage{1});
  CHECK(shownBy(*session).labels == Labels{0, 0, 0, 1});
  performEdit(*session, app::AddPoints{Eigen::RowVector2d(9, 9)});
  perform(*session, app::TurnPage{2});
  CHECK(session->document().points->size() == 5);
  perform(*session, app::TurnPage{2});
  CHECK(session->document().points->size() == 4);
  perform(*session, app::TurnPage{3});
  CHECK(session->lesson() == nullptr);
}

TEST_CASE("in a lesson, undo stops at the page's own points") {
  const auto session =
      sessionOn(lessonWith(R"({"text": "Two", "scene": {"points": [[0, 0]], "k": 1}})"));
  perform(*session, app::TurnPage{1});
  performEdit(*session, app::AddPoints{Eigen::RowVector2d(9, 9)});
  for (int count = 0; count < 2; ++count) perform(*session, app::Undo{});
  CHECK(session->document().points->size() == 1);
}

TEST_CASE("blanks are filled from the run, and other braces stay") {
  const auto session = sessionOn(lessonWith(R"({"text": "Two"})"));
  CHECK(app::fillBlanks("{O1, O2} {A}: {first} to {end}, {excess} above {best}", *session,
                        catalogFor("de")) == "{O1, O2} {A}: 7 to 3,33, 11,1\u00A0% above 3");
}

TEST_CASE("a broken lesson names the page, the field and the cause") {
  const auto [page, cause] = GENERATE(table<std::string, std::string>({
      {R"({"txet": "a"})", "unknown field \"txet\""},
      {R"({"scene": {"step": 1}})", "“text” is missing"},
      {R"({"text": 5})", "“text” must be a text"},
      {R"({"text": "{objectve}"})", "unknown blank \"objectve\""},
      {R"({"text": "a", "show": ["tool"]})", "“show” cannot be \"tool\""},
      {R"({"text": "a", "scene": {"k": 3, "start": {"centers": [[0, 0]]}}})", "“k” is 3"},
      {R"({"text": "a", "scene": {"source": {"id": "nile"}, "k": 2}})",
       "no data set called \"nile\""},
      {R"({"text": "a", "question": {"ask": "choice", "options": ["x"], "answer": 1}})",
       "“question.answer” must be"},
      {R"({"text": "a", "scene": {"step": "end"}, "question": {"ask": "moves"}})",
       "needs a step to follow"},
  }));
  CHECK_THAT(verdictOn(sceneFrom(lessonWith(page))),
             refusedAs("invalid-scene", "Page 2 of the lesson") && mentions(cause));
}

TEST_CASE("a prediction of the moves is judged at the next step") {
  const auto session =
      sessionOn(lessonWith(R"({"text": "?", "scene": {"step": 1}, "question": {"ask": "moves"}})") +
                R"(, "page": 2)");
  CHECK(app::awaitsPrediction(*session));
  CHECK(feedbackOn(*session) == "none");
  perform(*session, app::SetAttempt{{.marked = {3}}});
  perform(*session, app::StepBy{1});
  CHECK_THAT(feedbackOn(*session),
             mentions("wrong") &&
                 mentions("Point 4 stays, as its squared distance to B is 2.5 and to A 8") &&
                 mentions("Point 2 moves, as its squared distance to A is 2 and to B 2.5"));
  perform(*session, app::SetAttempt{{.marked = {1}}});
  CHECK(feedbackOn(*session).starts_with("right"));
}

TEST_CASE("the challenge is won by a local minimum far enough above the proven optimum") {
  // Top against bottom costs w², left against right 4, and the first is stable.
  const auto [width, verdict] =
      GENERATE(table<std::string, std::string>({{"2", "wrong This start ends at the optimum"},
                                                {"2.4", "wrong A local minimum: 5.76 is 44"},
                                                {"3", "right Done! The run ends at 9, 125"}}));
  const auto session = sessionOn(
      lessonWith(
          R"({"text": "!", "question": {"ask": "challenge"}, "scene": {"points": [[0, 0], [)" +
          width + ", 0], [0, 2], [" + width + R"(, 2]], "start": {"labels": [0, 0, 1, 1]}}})") +
      R"(, "page": 2)");
  CHECK_THAT(feedbackOn(*session), mentions(verdict));
}

}  // namespace clusterlab::testing
