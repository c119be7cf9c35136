#pragma once

#include "core/job.hpp"

namespace clusterlab::testing {

/// Runs a task in slices of `budget`, and calls `atPause` between them.
template <class T, class Check>
T inSlices(Task<T> task, std::int64_t budget, Check atPause) {
  Job<T> job(std::move(task));
  while (!job.advance(budget)) atPause();
  return job.takeResult();
}

}  // namespace clusterlab::testing
