#include "app/explain/formulas.hpp"
#include "app/explain/narration.hpp"
#include "app/explain/point_table.hpp"
#include "app/export/svg.hpp"
#include "app/lab/lab_plot.hpp"
#include "support/matchers.hpp"
#include "support/sessions.hpp"

namespace clusterlab::testing {
namespace {

/// Small whole numbers, so that duplicates, ties and empty clusters are common.
Vector latticePoint(Random& random) { return Eigen::RowVector2d(random.below(5), random.below(5)); }

app::Edit randomEdit(const app::Document& document, Random& random) {
  const int size = document.points->size();
  const int row = random.below(std::max(size, 1));
  const int k = 1 + random.below(4);
  const auto anyOf = [&](auto table) {
    return table[random.below(static_cast<int>(table.size()))];
  };
  switch (size == 0 ? 0 : random.below(11)) {
    case 1: return app::MovePoint{row, latticePoint(random)};
    case 2: return app::RemovePoints{{row}};
    case 3: return app::RenamePoint{row, "P" + std::to_string(k)};
    case 4: return app::PaintPoints{{row}, static_cast<Label>(k - 2)};
    case 5: return app::SetStart{anyOf(allStartRules())};
    case 6:
      return app::SetStart{std::make_shared<const Model>(latticePoint(random).replicate(k, 1))};
    case 7: return app::SetMethod{anyOf(methods())};
    case 8: return app::SetClusterCount{k};
    case 9: return app::SetParameter{&parameter::emptyCluster, 1.0 * random.below(3)};
    case 10: return app::SetParameter{&parameter::fuzzifier, 0.5 + 0.5 * k};
    default: return app::AddPoints{latticePoint(random)};
  }
}

app::Action randomAction(const app::Document& document, Random& random) {
  switch (random.below(15)) {
    case 5:
      return app::OpenLab{
          static_cast<app::LabView>(random.below(static_cast<int>(app::labViewNames.size())))};
    case 6: return app::SelectPoint{random.below(6)};
    case 7: {
      app::Document next = document;
      next.pinned = next.options;
      return app::EditDocument{app::ReplaceDocument{next}};
    }
    case 0: return app::Undo{};
    case 1: return app::Redo{};
    case 2: return app::StepBy{1};
    case 3: return app::StepBy{-1};
    case 4: return app::Seek{random.below(6)};
    default: return app::EditDocument{randomEdit(document, random), random.below(3)};
  }
}

/// Every text that the page makes of the step on screen, from its sentence to its table.
std::string wordsShownBy(const app::Session& session) {
  const Catalog& catalog = catalogFor("en");
  const app::Narration narration = app::narrate(session.stepper(), catalog);
  std::string words;
  for (const Message& sentence : narration.sentences) words += catalog.plain(sentence);
  for (const Message& remark : narration.remarks) words += catalog.plain(remark);
  const app::SnapshotPtr& snapshot = session.stepper().snapshot();
  if (!snapshot) return words;
  for (const Message& line : app::formulasFor(*snapshot, 0, catalog)) {
    words += catalog.plain(line);
  }
  for (const auto quantity : {app::Quantity::distances, app::Quantity::memberships}) {
    for (const auto& line : app::pointRows(*snapshot, {0, 1}, quantity, catalog)) {
      for (const std::string& cell : line.cells) words += " " + cell;
    }
  }
  return words;
}

void tryRandomActions(Seed seed) {
  app::Document first = fourObjectsDocument();
  first.options.parameters.set(parameter::maxIterations, 4);
  app::Session session({first});
  session.placePlots({0, 0, 60, 60}, {60, 0, 60, 60});
  Random random(seed);
  for (int count = 0; count < 100; ++count) {
    CAPTURE(seed, count);
    perform(session, randomAction(session.document(), random));
    // One more slice, so that the next action finds the lab's jobs half done.
    session.work([now = 0.0]() mutable { return ++now; }, 1);
    const app::Drawing drawing = app::drawLabScatter({session.document(),
                                                      session.plane(),
                                                      session.stage(),
                                                      session.view(),
                                                      catalogFor("en"),
                                                      {},
                                                      session.selected()},
                                                     session.lab());
    const std::string shown =
        wordsShownBy(session) +
        app::writeSvg(app::sheetOf(drawing), [](const app::Pixels&) { return ""; });
    REQUIRE_THAT(wordsShownBy(session), !mentions("⟦") && !mentions("{") && !mentions("∞"));
    REQUIRE_THAT(shown, !mentions("nan") && !mentions("NaN") && !mentions("inf"));
  }
  while (session.history().canUndo()) session.dispatch(app::Undo{});
  CHECK(session.document() == first);
}

}  // namespace

TEST_CASE("random actions always leave a step that can be explained, and undo leads back") {
  tryRandomActions(GENERATE(range(1U, 6U)));
}

TEST_CASE("so do 100,000 of them", "[.long]") { tryRandomActions(GENERATE(range(1U, 1001U))); }

}  // namespace clusterlab::testing
