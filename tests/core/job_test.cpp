#include "core/job.hpp"

#include <catch_amalgamated.hpp>
#include <memory>
#include <stdexcept>

namespace clusterlab::testing {
namespace {

Task<int> tickTimes(int times, std::shared_ptr<int> ticks) {
  for (int i = 0; i < times; ++i) {
    ++*ticks;
    co_await Work{10};
  }
  co_return times;
}

Task<int> tickInRounds(int rounds, int times, std::shared_ptr<int> ticks) {
  int total = 0;
  for (int i = 0; i < rounds; ++i) total += co_await tickTimes(times, ticks);
  co_return total;
}

Task<int> failAtDepth(int depth) {
  co_await Work{10};
  if (depth == 0) throw std::runtime_error("failed");
  co_return co_await failAtDepth(depth - 1);
}

}  // namespace

TEST_CASE("a job works only within its budget, across nested tasks") {
  const auto ticks = std::make_shared<int>();
  Job job(tickInRounds(2, 3, ticks));
  CHECK(*ticks == 0);
  CHECK_FALSE(job.advance(1));
  CHECK(*ticks == 1);
  CHECK_FALSE(job.advance(30));
  CHECK(*ticks == 4);
  REQUIRE(job.advance(1000));
  CHECK(job.takeResult() == 6);
}

TEST_CASE("destroying a job frees what its unfinished tasks hold") {
  const auto ticks = std::make_shared<int>();
  {
    Job job(tickInRounds(2, 3, ticks));
    job.advance(20);
    CHECK(ticks.use_count() == 3);
  }
  CHECK(ticks.use_count() == 1);
  CHECK(*ticks == 2);
}

TEST_CASE("an exception in a nested task reaches whoever takes the result") {
  Job job(failAtDepth(3));
  REQUIRE(job.advance(1000));
  CHECK_THROWS_WITH(job.takeResult(), "failed");
}

TEST_CASE("awaiting many tasks in a row does not fill the stack") {
  CHECK(drain(tickInRounds(50'000, 1, std::make_shared<int>())) == 50'000);
}

}  // namespace clusterlab::testing
