#pragma once

#include <vector>

#include "app/computation.hpp"
#include "core/run.hpp"

namespace clusterlab::app {

/// The page stops sooner than the API, so that nobody steps through changes too small to see.
Options withPageDefaults(Options options);

/// The half-steps of one run, as far as they have been computed.
class Timeline {
 public:
  Timeline(PointsPtr runPoints, Options runOptions);
  Timeline(const Timeline&) = delete;
  Timeline& operator=(const Timeline&) = delete;
  ~Timeline() = default;

  const PointsPtr points;
  const Options options;

  /// Does one slice of work. False if there was none left.
  bool advance();
  void abort(Error cause) {
    run_.cancel();
    ending_ = std::unexpected(std::move(cause));
  }

  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
  [[nodiscard]] int last() const { return static_cast<int>(steps_.size()) - 1; }
  /// Rises when the run begins anew, which replaces the steps.
  [[nodiscard]] int attempt() const { return attempt_; }

  [[nodiscard]] bool finished() const { return ending_.has_value(); }
  /// Null until the run has ended well.
  [[nodiscard]] const Result* result() const { return ending_ && *ending_ ? &**ending_ : nullptr; }
  /// Why there is no run, or null.
  [[nodiscard]] const Error* problem() const {
    return ending_ && !*ending_ ? &ending_->error() : nullptr;
  }

 private:
  std::vector<Step> steps_;
  int attempt_ = 0;
  std::optional<Expected<Result>> ending_;
  Computation<Expected<Result>> run_;
};

}  // namespace clusterlab::app
