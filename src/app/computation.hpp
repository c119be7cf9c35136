#pragma once

#include <memory>
#include <optional>

#include "core/job.hpp"

namespace clusterlab::app {

/// The work that a job does before the scheduler looks at the clock again: some 0.2 ms.
inline constexpr std::int64_t workSlice = 200'000;

/// A job that the scheduler runs, or none. Starting another cancels the one under way.
template <class T>
class Computation {
 public:
  void start(Task<T> task) { job_ = std::make_unique<Job<T>>(std::move(task)); }
  void cancel() { job_.reset(); }
  [[nodiscard]] bool running() const { return job_ != nullptr; }

  /// Does one slice of work. The last one gives the result.
  std::optional<T> advance() {
    if (!job_ || !job_->advance(workSlice)) return std::nullopt;
    return std::exchange(job_, nullptr)->takeResult();
  }

 private:
  std::unique_ptr<Job<T>> job_;
};

}  // namespace clusterlab::app
