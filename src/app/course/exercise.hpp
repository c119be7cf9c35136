#pragma once

#include <set>

#include "app/course/lesson.hpp"
#include "app/plot/scatter.hpp"

namespace clusterlab::app {

class Session;

/// What the student has answered on a lesson's page.
struct Attempt {
  /// The points that are expected to move.
  std::set<int> marked{};
  /// Where a centre is expected to go.
  std::optional<Place> guess{};
  std::optional<int> choice{};

  void toggle(int row) {
    if (marked.erase(row) == 0) marked.insert(row);
  }
};

/// Whether a click on the plot is an answer: the page asks for a prediction of the step after the
/// one on screen.
bool awaitsPrediction(const Session& session);

struct Feedback {
  bool right = false;
  std::vector<Message> sentences{};
};

/// Nothing while there is no answer to judge. A prediction is judged at the step that it predicts.
std::optional<Feedback> judge(const Session& session);

void drawAttempt(Drawing& drawing, const Session& session);

}  // namespace clusterlab::app
