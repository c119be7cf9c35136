#include "core/input/options_format.hpp"

#include "support/examples.hpp"
#include "support/matchers.hpp"

namespace clusterlab::testing {
namespace {

Expected<Options> optionsInJson(const std::string& json) {
  return readOptions(parseJson(json), *dataSet("four-objects"), "options");
}

}  // namespace

TEST_CASE("options that are left out or null have their defaults") {
  const Options options = optionsInJson(R"({"k": 3, "m": null})").value();
  CHECK(options.method->id == "kmeans");
  CHECK(std::get<const StartRule*>(options.start)->id == "kmeans++");
  CHECK(options.seed == 1);
  CHECK_FALSE(options.parameters.isSet(parameter::fuzzifier));
}

TEST_CASE("a given start implies k") {
  CHECK(optionsInJson(R"({"start": {"centers": [[0, 0], [1, 1], [2, 2]]}})")->k == 3);
  CHECK(optionsInJson(R"({"k": 4, "start": {"labels": [0, 1, 0, 1]}})")->k == 4);
  const Options painted = optionsInJson(R"({"start": {"labels": [2, null, 0, 0]}})").value();
  CHECK(painted.k == 3);
  CHECK(*std::get<LabelsPtr>(painted.start) == Labels{2, noLabel, 0, 0});
}

TEST_CASE("written options are read back unchanged") {
  for (const Method* method : methods()) {
    for (const StartRule* rule : allStartRules()) {
      CAPTURE(method->id, rule->id);
      Options options{method, 3, rule, 4'294'967'295};
      for (const Parameter* own : method->parameters) options.parameters.set(*own, own->least);
      CHECK(readOptions(writeOptions(options), *dataSet("four-objects"), "options").value() ==
            options);
    }
  }
}

TEST_CASE("a method's own start is its default, and given shapes are written back") {
  const Options rings = optionsInJson(R"({"k": 2, "method": "shells"})").value();
  CHECK(std::get<const StartRule*>(rings.start)->id == "sampled-rings");

  const Options given =
      optionsInJson(R"({"start": {"centers": [[0, 0]], "radii": [2], "directions": [[3, 4]]}})")
          .value();
  const Options again =
      readOptions(writeOptions(given), *dataSet("four-objects"), "options").value();
  const Model& start = *std::get<ModelPtr>(again.start);
  CHECK(start.radii == Doubles{2});
  CHECK(valuesOf(start.lines.at(0).direction) == Doubles{0.6, 0.8});
}

TEST_CASE("faulty options are refused with their cause") {
  const auto [json, cause] = GENERATE(table<std::string, std::string>({
      {"{}", "number of clusters"},
      {R"({"k": 0})", "“k”"},
      {R"({"k": 2, "m": 0.99})", "“m”"},
      {R"({"k": 2, "seed": 4294967296})", "“seed”"},
      {R"({"k": 2, "emptyCluster": 1})", "relocate, keep, drop"},
      {R"({"k": 2, "start": {}})", "“start”"},
      {R"({"start": {"labels": [0, 1]}})", "one label for each point"},
      {R"({"start": {"labels": [0, 1, -1, 0]}})", "label 3"},
      {R"({"k": 2, "start": {"labels": [0, 1, 2, 0]}})", "the start implies"},
      {R"({"k": 2, "start": {"centers": [[0, 0]]}})", "the start implies"},
      {R"({"start": {"centers": [[0], [1]]}})", "columns"},
      {R"({"start": {"centers": [[0, 0]], "labels": [0, 0, 0, 0]}})", "“start”"},
      {R"({"start": {"centers": [[0, 0]], "radii": [1, 2]}})", "one number for each centre"},
      {R"({"start": {"centers": [[0, 0]], "radii": [-1]}})", "“start.radii”"},
      {R"({"start": {"centers": [[0, 0]], "directions": [[0, 0]]}})", "not all zero"},
      {R"({"k": 2, "blend": 1.5})", "“blend”"},
  }));
  CHECK_THAT(verdictOn(optionsInJson(json)), refusedAs("invalid-option", cause));
}

}  // namespace clusterlab::testing
