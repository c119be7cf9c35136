#include "app/explain/narration.hpp"

#include "support/matchers.hpp"
#include "support/sessions.hpp"

namespace clusterlab::testing {
namespace {

std::string paragraphOf(const std::vector<Message>& sentences, const app::Document& document) {
  std::string text;
  for (const Message& sentence : sentences) {
    text += catalogFor("en").plain(sentence, document.pointNames()) + " ";
  }
  return text;
}

app::Narration narrationAt(const app::Document& document, int step) {
  return app::narrate(sessionAt(document, step)->stepper(), catalogFor("en"));
}

}  // namespace

TEST_CASE("each step of the four objects has its line and its numbers") {
  const auto [step, line, words] = GENERATE(table<int, int, std::string>({
      {0, 0, "into 2 clusters"},
      {1, 1, "The sum of squares is 7."},
      {2, 2, "Only point O2 moves, from B to A: its squared distance is 2 instead of 2.5."},
      {3, 1, "falls from 6.5 to 3.33"},
      {4, 3, "stops after 2 iterations"},
  }));
  const app::Document document = fourObjectsDocument();
  const app::Narration narration = narrationAt(document, step);
  CHECK(narration.currentLine == line);
  CHECK_THAT(paragraphOf(narration.sentences, document), mentions(words));
}

TEST_CASE("ties, unpainted points, empty clusters and the limit are told") {
  const auto [fields, step, words] = GENERATE(table<std::string, int, std::string>({
      {R"("start": {"centers": [[0], [4]]})", 1, "Point 2 is equally near to A and B"},
      {R"("start": {"labels": [0, null, 1]})", 2, "One unpainted point joins"},
      {R"("start": {"labels": [0, 0, 0]}, "k": 2)", 1, "leaves cluster B unused"},
      {R"("start": {"centers": [[0], [99]]})", 1, "Cluster B is left empty. It gets point 3"},
      {R"("start": "first-rows", "k": 2, "maxIterations": 1)", 9, "limit of one iteration"},
  }));
  const app::Document document = sceneFrom(R"("points": [[0], [2], [9]], )" + fields)->document;
  const app::Narration narration = narrationAt(document, step);
  CHECK_THAT(paragraphOf(narration.sentences, document) + paragraphOf(narration.remarks, document),
             mentions(words));
}

TEST_CASE("every method has words for every step in both languages") {
  app::Document document = fourObjectsDocument();
  document.options.method = GENERATE(from_range(methods()));
  if (GENERATE(false, true)) document.options.start = startRuleNamed("first-rows");
  app::Session session({document});
  for (int step = 0; !session.stepper().done(); ++step) {
    perform(session, app::Seek{step});
    for (const char* language : {"en", "de"}) {
      CAPTURE(document.options.method->id, step, language);
      const Catalog& catalog = catalogFor(language);
      const app::Narration narration = app::narrate(session.stepper(), catalog);
      REQUIRE_FALSE(narration.sentences.empty());
      std::string text = catalog.plain(narration.objectiveName);
      for (const Message& line : narration.lines) text += catalog.plain(line);
      for (const Message& sentence : narration.sentences) text += catalog.plain(sentence);
      CHECK_THAT(text, !mentions("⟦") && !mentions("{"));
    }
  }
}

}  // namespace clusterlab::testing
