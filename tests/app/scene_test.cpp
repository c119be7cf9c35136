#include "app/scene.hpp"

#include "support/matchers.hpp"
#include "support/sessions.hpp"

namespace clusterlab::testing {
namespace {

app::Scene randomScene(Random& random) {
  const int size = 4 + random.below(6);
  const int dimensions = 1 + random.below(4);
  const auto rowsOf = [&](int count) -> Matrix {
    return Matrix::NullaryExpr(count, dimensions, [&] { return 1e3 * random.normal(); });
  };
  app::Scene scene{{.points = pointsOf(rowsOf(size))}};
  Options& options = scene.document.options;
  options.method = methods()[random.below(static_cast<int>(methods().size()))];
  options.k = 1 + random.below(6);
  options.seed = static_cast<Seed>(random.bits());
  Labels labels(size);
  for (Label& label : labels) label = static_cast<Label>(random.below(options.k));
  options.start =
      std::array<Start, 3>{startRules()[random.below(static_cast<int>(startRules().size()))],
                           std::make_shared<const Labels>(labels),
                           std::make_shared<const Model>(rowsOf(options.k))}[random.below(3)];
  if (random.below(2) == 0) {
    options.parameters.set(parameter::fuzzifier, random.uniform(1, 5));
    options.parameters.set(parameter::emptyCluster, random.below(3));
    scene.document.names = std::make_shared<const app::Names>(size, "Köln");
    scene.document.columns = app::Names(dimensions, "cm");
    scene.document.source = {"blobs", size, 2, options.seed};
    scene.view.window = {{random.uniform(), -1}, {2, random.uniform()}};
  }
  for (const app::ViewFlag& flag : app::viewFlags) scene.view.*flag.member = random.below(2) == 0;
  scene.step = random.below(4) == 0 ? app::lastStep : random.below(20);
  return scene;
}

bool isSameStart(const Start& one, const Start& other) {
  if (one.index() != other.index()) return false;
  if (const auto* labels = std::get_if<LabelsPtr>(&one)) {
    return **labels == *std::get<LabelsPtr>(other);
  }
  const auto* model = std::get_if<ModelPtr>(&one);
  return model != nullptr ? (*model)->centers == std::get<ModelPtr>(other)->centers : one == other;
}

}  // namespace

TEST_CASE("scenes round-trip exactly") {
  Random random(11);
  for (int count = 0; count < 60; ++count) {
    CAPTURE(count);
    const app::Scene scene = randomScene(random);
    auto read = app::readScene(app::writeScene(scene));
    REQUIRE(verdictOn(read) == "accepted");
    app::Document& document = read->document;
    CHECK(valuesOf(document.points->rows()) == valuesOf(scene.document.points->rows()));
    CHECK(std::ranges::equal(document.pointNames(), scene.document.pointNames()));
    CHECK(isSameStart(document.options.start, scene.document.options.start));
    // These three compare by address.
    document.points = scene.document.points;
    document.names = scene.document.names;
    document.options.start = scene.document.options.start;
    CHECK(*read == scene);
  }
}

TEST_CASE("a scene from which no run can start is accepted only as a draft") {
  const auto [fields, cause] = GENERATE(table<std::string, std::string>({
      {R"("points": [], "k": 2)", "no points"},
      {R"("points": [[1, 1]], "k": 2)", "only one distinct point"},
      {R"("points": [[1], [1], [2]], "k": 3)", "only 2 distinct points"},
  }));
  CHECK_THAT(verdictOn(sceneFrom(fields)), refusedAs("too-few-points", cause));
  const auto draft = sceneFrom(fields + R"(, "draft": true)");
  REQUIRE(verdictOn(draft) == "accepted");
  CHECK(app::writeScene(*draft)["draft"] == Value(true));
}

TEST_CASE("a bad scene is refused with its cause") {
  const auto [fields, cause] = GENERATE(table<std::string, std::string>({
      {R"("points": [[1, 2], [3]])", "Row 2"},
      {R"("points": [[1, null]])", "column 2"},
      {R"("points": [[1]], "names": ["a", "b"])", "“names”"},
      {R"("points": [[1]], "columns": [1])", "“columns”"},
      {R"("points": [[1]], "step": -1)", "“step”"},
      {R"("points": [[1]], "view": {"window": [0, 0, 0, 1]})", "“view.window”"},
      {R"("points": [[1]], "view": {"snap": 1})", "“view.snap”"},
      {R"("points": [[1]], "source": {"id": 3})", "“source.id”"},
      {R"("points": [[1]], "colour": 3)", "colour"},
  }));
  CHECK_THAT(verdictOn(sceneFrom(fields + R"(, "k": 1)")), refusedAs("invalid-scene", cause));
}

TEST_CASE("a scene's version is checked before anything else") {
  const auto verdict = [](const char* json) { return verdictOn(app::readScene(parseJson(json))); };
  CHECK_THAT(verdict(R"({"version": 2, "shapes": []})"), refusedAs("invalid-scene", "newer"));
  CHECK_THAT(verdict("[1, 2]"), refusedAs("invalid-scene", "not a Clusterlab scene"));
}

}  // namespace clusterlab::testing
