#pragma once

#include "app/computation.hpp"
#include "core/options.hpp"

namespace clusterlab::app {

/// What the scheduler and a progress bar need to know of any study.
class AnyStudy {
 public:
  /// Does one slice of work. False if there was none left.
  bool advance();

  [[nodiscard]] bool running() const { return job_.running(); }
  [[nodiscard]] int slices() const { return slices_; }
  [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }

 protected:
  Computation<Expected<Done>> job_;
  std::optional<Error> problem_;
  int slices_ = 0;
};

/// A job that fills in its findings as it goes, and begins anew when its question changes.
template <class Question, class Findings>
class Study : public AnyStudy {
 public:
  Study() = default;
  Study(const Study&) = delete;
  Study& operator=(const Study&) = delete;
  ~Study() { job_.cancel(); }

  /// Cheap if the question is the same. `begin` gets the new findings and returns the task.
  template <class Begin>
  bool ask(const Question& question, Begin begin) {
    if (question_ == question) return false;
    if (complete()) earlier_ = findings_;
    restart(question);
    job_.start(begin(*findings_));
    return true;
  }

  void drop() {
    if (!question_) return;
    restart(std::nullopt);
    earlier_ = nullptr;
  }

  [[nodiscard]] const std::optional<Question>& question() const { return question_; }
  [[nodiscard]] bool complete() const { return question_ && !running() && !problem_; }
  /// As far as they are known.
  [[nodiscard]] const Findings& findings() const { return *findings_; }
  /// The last findings that were complete, which may be to an earlier question, or null.
  [[nodiscard]] std::shared_ptr<const Findings> latest() const {
    return complete() ? findings_ : problem_ ? nullptr : earlier_;
  }

 private:
  void restart(std::optional<Question> question) {
    job_.cancel();
    problem_.reset();
    slices_ = 0;
    question_ = std::move(question);
    findings_ = std::make_shared<Findings>();
  }

  std::optional<Question> question_;
  std::shared_ptr<Findings> findings_ = std::make_shared<Findings>();
  std::shared_ptr<const Findings> earlier_;
};

/// Many runs on one set of points.
struct Runs {
  PointsPtr points;
  Options options;
  int count = 0;
  bool operator==(const Runs&) const = default;
};

/// `options` for a study of many starts. Its runs go on for longer than the stepper's, so that
/// slow ones that are bound for the same minimum are not counted as different.
inline Options forManyStarts(Options options, Start start) {
  if (!options.parameters.isSet(parameter::tolerance)) {
    options.parameters.set(parameter::tolerance, 1e-7);
  }
  options.start = std::move(start);
  options.seed = 1;
  return options;
}

}  // namespace clusterlab::app
