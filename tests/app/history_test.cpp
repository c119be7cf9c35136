#include "app/history.hpp"

#include "support/matchers.hpp"
#include "support/sessions.hpp"

namespace clusterlab::testing {
namespace {

app::Document seededDocument(Seed seed) {
  return {.points = pointsOf(Matrix::Zero(1000, 2)), .options = {.seed = seed}};
}

/// Undoes all that can be undone, and lists the documents on the way.
std::vector<Seed> seedsBackwards(app::History history) {
  std::vector<Seed> seeds{history.current().options.seed};
  while (history.canUndo()) {
    history.undo();
    seeds.push_back(history.current().options.seed);
  }
  return seeds;
}

}  // namespace

TEST_CASE("one gesture is one entry of the history") {
  app::History history(seededDocument(0));
  history.commit(seededDocument(1), 7);
  history.commit(seededDocument(2), 7);
  history.commit(seededDocument(3), 8);
  history.commit(history.current(), 0);
  CHECK(seedsBackwards(history) == std::vector<Seed>{3, 2, 0});

  SECTION("only the last gesture can be abandoned, and then not redone") {
    history.abandon(7);
    CHECK(history.current().options.seed == 3);
    history.abandon(8);
    CHECK(history.current().options.seed == 2);
    CHECK_FALSE(history.canRedo());
  }
  SECTION("an undo ends the gesture, and an edit then drops what could be redone") {
    history.undo();
    CHECK(history.canRedo());
    history.commit(seededDocument(4), 8);
    CHECK_FALSE(history.canRedo());
    CHECK(seedsBackwards(history) == std::vector<Seed>{4, 2, 0});
  }
}

TEST_CASE("the history forgets its oldest entries, but never the last edit") {
  // Each document holds 16,000 bytes of points.
  const auto keptWithin = [](std::size_t bytes) {
    app::History history(seededDocument(0), bytes);
    for (Seed seed = 1; seed <= 6; ++seed) history.commit(seededDocument(seed), 0);
    return seedsBackwards(history);
  };
  CHECK(keptWithin(56'000) == std::vector<Seed>{6, 5, 4});
  CHECK(keptWithin(1) == std::vector<Seed>{6, 5});
}

}  // namespace clusterlab::testing
