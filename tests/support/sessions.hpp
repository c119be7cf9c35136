#pragma once

// Short ways to set up and drive the page's state.

#include <string>

#include "app/session.hpp"
#include "support/examples.hpp"

namespace clusterlab::testing {

/// `fields` is the JSON of a scene, without its braces and its version.
Expected<app::Scene> sceneFrom(const std::string& fields);
/// The preset: O1 (1, 1), O2 (1, 2), O3 (3, 1) and O4 (4, 3), painted {O1, O3} {O2, O4}.
app::Document fourObjectsDocument();

/// Dispatches the action and computes the step that it leads to.
void perform(app::Session& session, const app::Action& action);
void performEdit(app::Session& session, app::Edit edit);
/// Runs every job to its end.
void finishJobs(app::Session& session);
/// A session on the scene with these fields, with all its jobs done.
std::unique_ptr<app::Session> sessionOn(const std::string& fields);
/// A settled session at `step`.
std::unique_ptr<app::Session> sessionAt(const app::Document& document, int step);

inline const app::Snapshot& shownBy(const app::Session& session) {
  return *session.stepper().snapshot();
}

}  // namespace clusterlab::testing
