#pragma once

// Resumable work. An algorithm is a coroutine that returns Task<T> and reports its effort with
// `co_await Work{n}`. Where it pauses never changes what it computes.

#include <coroutine>
#include <cstdint>
#include <exception>
#include <limits>
#include <optional>
#include <utility>

namespace clusterlab {

/// Effort just spent, in about the cost of one multiply-add.
struct Work {
  std::int64_t amount = 0;
};

/// The result of a task that has none.
struct Done {};

namespace detail {

struct Progress {
  std::coroutine_handle<> next;  // the innermost unfinished task
  std::int64_t budget = 0;
};

struct Pause : std::suspend_always {
  bool withinBudget = false;
  [[nodiscard]] bool await_ready() const noexcept { return withinBudget; }
};

}  // namespace detail

/// A coroutine that starts when it is awaited or given to a Job. Whatever it takes by reference
/// must outlive it, so a task that is handed to a Job takes its arguments by value.
template <class T>
class [[nodiscard]] Task {
 public:
  struct promise_type {
    detail::Progress* progress = nullptr;
    std::coroutine_handle<> caller;
    std::optional<T> value;
    std::exception_ptr failure;

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept {
      progress->next = caller;
      return {};
    }
    void return_value(T result) { value.emplace(std::move(result)); }
    void unhandled_exception() { failure = std::current_exception(); }

    detail::Pause await_transform(Work work) {
      progress->budget -= work.amount;
      return {{}, progress->budget > 0};
    }
    template <class U>
    Task<U> await_transform(Task<U> task) {
      task.attach(*progress, Handle::from_promise(*this));
      return task;
    }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  Task& operator=(Task&&) = delete;
  ~Task() {
    if (handle_) handle_.destroy();
  }

  // Control returns to Job::advance between tasks, so the stack stays flat without tail calls.
  void attach(detail::Progress& progress, std::coroutine_handle<> caller) {
    handle_.promise().progress = &progress;
    handle_.promise().caller = caller;
    progress.next = handle_;
  }
  [[nodiscard]] bool await_ready() const noexcept { return false; }
  void await_suspend(std::coroutine_handle<> /*caller*/) const noexcept {}
  T await_resume() {
    if (handle_.promise().failure) std::rethrow_exception(handle_.promise().failure);
    return std::move(handle_.promise().value).value();  // NOLINT(*-unchecked-optional-access)
  }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Task(Handle handle) : handle_(handle) {}
  Handle handle_;
};

/// Runs a task in slices. Destroying the job cancels it.
template <class T>
class Job {
 public:
  explicit Job(Task<T> task) : task_(std::move(task)) { task_.attach(progress_, {}); }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() = default;

  /// Works until about `budget` is spent. True once the result is there.
  bool advance(std::int64_t budget) {
    progress_.budget = budget;
    while (progress_.next && progress_.budget > 0) progress_.next.resume();
    return !progress_.next;
  }

  /// Call once, after `advance` has returned true.
  T takeResult() { return task_.await_resume(); }

 private:
  detail::Progress progress_;
  Task<T> task_;
};

/// Runs a task to its end. It still goes in slices: a browser or Node switches to optimised code
/// only when a function is entered anew.
template <class T>
T drain(Task<T> task) {
  Job<T> job(std::move(task));
  constexpr std::int64_t slice = 1'000'000;
  bool done = false;
  while (!done) done = job.advance(slice);
  return job.takeResult();
}

}  // namespace clusterlab
