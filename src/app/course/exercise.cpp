#include "app/course/exercise.hpp"

#include "app/plot/palette.hpp"
#include "app/session.hpp"
#include "core/evaluator.hpp"

namespace clusterlab::app {
namespace {

constexpr std::size_t mostExplainedPoints = 3;
/// A guess counts as right within this share of the points' spread.
constexpr double closeEnough = 0.2;

/// The snapshot, if it is this many steps after the page's and the page asks for a prediction.
const Snapshot* snapshotAfterAsking(const Session& session, int steps) {
  const LessonPage* page = session.page();
  const SnapshotPtr& snapshot = session.stepper().snapshot();
  if (page == nullptr || !snapshot || !session.stepper().settled()) return nullptr;
  const bool predicts = page->question.ask == Ask::moves || page->question.ask == Ask::center;
  return predicts && snapshot->index - steps == page->scene->step ? snapshot.get() : nullptr;
}

/// Sets the point's own centre beside the one that it left, or else the nearest other.
Message explainPoint(const Snapshot& snapshot, int row) {
  const Model& model = *snapshot.step.model;
  Evaluator evaluator(*snapshot.points, *snapshot.method, snapshot.step.parameters);
  Eigen::ArrayXd distances = evaluator.distances({row, 1}, model).row(0);
  const int own = std::max(model.indexOf(snapshot.labels[row]), 0);
  const double near = std::exchange(distances[own], std::numeric_limits<double>::infinity());
  int other = snapshot.hasMoved(row) ? model.indexOf(snapshot.earlierLabels[row]) : -1;
  if (other < 0) distances.minCoeff(&other);
  const int digits = digitsToTellApart(std::array{near, distances[other]});
  return {snapshot.hasMoved(row) ? "exercise.moves" : "exercise.stays",
          {{"point", PointName{row}},
           {"own", ClusterName{model.ids[own]}},
           {"other", ClusterName{model.ids[other]}},
           {"near", Number{near, digits}},
           {"far", Number{distances[other], digits}}}};
}

Feedback judgeMoves(const Snapshot& snapshot, const std::set<int>& marked) {
  std::vector<int> mistakes;
  int found = 0;
  for (const int row : marked) {
    if (snapshot.hasMoved(row))
      ++found;
    else
      mistakes.push_back(row);
  }
  const auto wrong = static_cast<int>(mistakes.size());
  for (int row = snapshot.firstMoved;
       row < snapshot.points->size() && mistakes.size() < mostExplainedPoints; ++row) {
    if (snapshot.hasMoved(row) && !marked.contains(row)) mistakes.push_back(row);
  }
  Feedback feedback{
      mistakes.empty(),
      {{"exercise.tally", {{"found", found}, {"moved", snapshot.moved}, {"wrong", wrong}}}}};
  if (feedback.right) mistakes.assign(marked.begin(), marked.end());
  mistakes.resize(snapshot.step.model->size() > 1 ? std::min(mistakes.size(), mostExplainedPoints)
                                                  : 0);
  for (const int row : mistakes) feedback.sentences.push_back(explainPoint(snapshot, row));
  return feedback;
}

Feedback judgeCenter(const Session& session, const Snapshot& snapshot, Label id) {
  const int index = snapshot.step.model->indexOf(id);
  if (index < 0) return {false, {{"exercise.gone", {{"cluster", ClusterName{id}}}}}};
  const Place center = session.plane().project(snapshot.step.model->center(index));
  Feedback feedback{
      false,
      {{isSoft(*snapshot.method, snapshot.step) ? "exercise.weighted-center" : "exercise.center",
        {{"cluster", ClusterName{id}},
         {"count", snapshot.sizes[id]},
         {"x", Number{center.x}},
         {"y", Number{center.y}}}}}};
  if (const auto& guess = session.attempt().guess) {
    const double off = std::hypot(guess->x - center.x, guess->y - center.y);
    feedback.right = off <= closeEnough * snapshot.points->spread();
    feedback.sentences.push_back({"exercise.off", {{"distance", Number{off}}}});
  }
  return feedback;
}

Feedback judgeChallenge(const Session& session, double wanted) {
  const Timeline& run = session.stepper().timeline();
  const auto best = session.lab().best();
  if (run.problem() != nullptr) return {false, {{"challenge.no-run"}}};
  if (run.result() == nullptr || !best || !best->proven) {
    const BestSearch& search = session.lab().search();
    return {
        false,
        {{search.sampling() || search.searching() ? "challenge.searching" : "challenge.unproven"}}};
  }
  const double own = run.result()->last.objective();
  if (run.result()->outcome != Outcome::converged) return {false, {{"challenge.unconverged"}}};
  const double excess = excessOver(own, best->objective, *run.options.method);
  const bool won = excess > 0 && excess >= wanted;
  return {won,
          {{won          ? "challenge.won"
            : excess > 0 ? "challenge.short"
                         : "challenge.optimal",
            {{"end", Number{own}},
             {"best", Number{best->objective}},
             {"excess", Share{excess}},
             {"wanted", Share{wanted}}}}}};
}

}  // namespace

bool awaitsPrediction(const Session& session) { return snapshotAfterAsking(session, 0) != nullptr; }

std::optional<Feedback> judge(const Session& session) {
  if (session.page() == nullptr) return std::nullopt;
  const Question& question = session.page()->question;
  const Attempt& attempt = session.attempt();
  if (question.ask == Ask::challenge) return judgeChallenge(session, question.excess);
  if (attempt.choice) return Feedback{attempt.choice == question.answer};
  const Snapshot* snapshot = snapshotAfterAsking(session, 1);
  if (snapshot == nullptr) return std::nullopt;
  return question.ask == Ask::moves ? judgeMoves(*snapshot, attempt.marked)
                                    : judgeCenter(session, *snapshot, question.cluster);
}

void drawAttempt(Drawing& drawing, const Session& session) {
  if (!awaitsPrediction(session) && snapshotAfterAsking(session, 1) == nullptr) return;
  const Viewport& viewport = session.stage().viewport();
  for (const int row : session.attempt().marked) {
    drawing.add(Mark{viewport.toScreen(session.plane().placeOf(row)), 2, 17,
                     color::accent.faded(0.12), color::accent, 2});
  }
  if (const auto& guess = session.attempt().guess) {
    const Vec at = viewport.toScreen(*guess);
    drawing.add(Mark{at, 0, 12, color::paper.faded(0.7),
                     clusterColor(session.page()->question.cluster), 2});
    drawing.add(Text{at, "?", color::ink, Align::center, Font::bodyBold});
  }
}

}  // namespace clusterlab::app
