#pragma once

#include "app/document.hpp"
#include "app/snapshot.hpp"
#include "app/timeline.hpp"

namespace clusterlab::app {

/// A finished run and the step of it that is on screen. It is a copy, so that the user can go on
/// working while a file is written from it.
struct RunRecord {
  Document document;
  std::vector<Step> steps;
  SnapshotPtr snapshot;
};

/// The effort of writing this many numbers as text.
inline Work writingWork(std::int64_t numbers) { return {2000 * numbers}; }

}  // namespace clusterlab::app
