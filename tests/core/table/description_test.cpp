#include "core/lab/sliced.hpp"
#include "core/run.hpp"
#include "core/table/export.hpp"
#include "core/table/notable_rows.hpp"
#include "core/table/profile.hpp"
#include "core/table/synthetic.hpp"
#include "tables.hpp"

namespace clusterlab::testing {
namespace {

using tables::Segmentation;

tables::Dataset sixRows(const std::string& scaling) {
  return datasetOf(R"(
    {"name": "x", "unit": "€", "values": [0, 1, null, 5, 20, 24]},
    {"name": "group", "kind": "category", "role": "grouping", "values": ["a", "a", "a", "=b", "=b", "=b"]})",
                   scaling);
}

Segmentation runOn(const tables::PreparedPtr& prepared, const Options& options) {
  return {prepared, options.method, drain(cluster(prepared->points, options)).value().last};
}

Segmentation crispSixRows(const std::string& scaling) {
  return runOn(preparedFrom(sixRows(scaling)).value(), fromLabels("kmeans", 2, {0, 0, 0, 1, 1}));
}

/// With centres at 0 and 20, and m = 2.
Segmentation fuzzySixRows() {
  const Options options = fromCentersOnLine("fcm", {0, 20}, {{parameter::fuzzifier, 2}});
  const auto model = std::make_shared<const Model>(modelOnLine({0, 20}));
  return {preparedFrom(sixRows("none")).value(),
          options.method,
          {.model = model, .assignment = {.basis = model}, .parameters = options.parameters}};
}

std::string exported(const Segmentation& segmentation, const char* language, char decimal) {
  std::string file;
  for (const std::string& piece : drain(exportTable(segmentation, catalogFor(language), decimal))) {
    file += piece;
  }
  return file;
}

}  // namespace

TEST_CASE("a profile is in the original units") {
  const auto profile = inSlices(profileOf(crispSixRows("z-scores")), 1, [] {});
  CHECK(profile.sizes == std::vector{3, 2});
  const tables::VariableProfile& x = profile.variables.at(0);
  CHECK_THAT(valuesOf(x.means), allCloseTo({2, 22}));
  CHECK_THAT(x.overallMean, closeTo(10));
  // Between: 3·8² + 2·12². In all: 10² + 9² + 5² + 10² + 14².
  CHECK_THAT(x.explained, closeTo(480.0 / 502));
  CHECK(profile.categories.at(0).levels == std::vector<std::string>{"=b", "a"});
  CHECK_THAT(profile.categories[0].share(0, 1), closeTo(2.0 / 3));
}

TEST_CASE("a cross table has the adjusted Rand index") {
  const auto cross = drain(crossTableOf(crispSixRows("none"), 1)).value();
  CHECK(valuesOf(cross.grouping.counts) == Doubles{1, 2, 2, 0});
  // 2 pairs agree, each partition has 4 of 10, so (2 − 1.6) / (4 − 1.6).
  CHECK_THAT(cross.adjustedRand, closeTo(1.0 / 6));
}

TEST_CASE("K-Means on the irises has the published agreement with the species") {
  const auto iris = preparedFrom(datasetInFile("iris")).value();
  const Matrix start = iris->points->rows()(std::vector{0, 50, 100}, Eigen::placeholders::all);
  const auto cross = drain(crossTableOf(runOn(iris, fromCenters("kmeans", start)), 4)).value();
  CHECK(valuesOf(cross.grouping.counts) == Doubles{50, 0, 0, 0, 48, 14, 0, 2, 36});
  CHECK_THAT(cross.adjustedRand, closeTo(0.7302, 1e-4));
}

TEST_CASE("typical rows are nearest to their centre, the earlier on a tie") {
  const auto typical = drain(typicalRows(crispSixRows("none"), 2));
  CHECK(typical.at(0).size() == 2);
  CHECK(typical[0].at(0).point == 1);
  CHECK(typical[0].at(1).distance == 4);
  CHECK(typical.at(1).at(0).point == 3);
}

TEST_CASE("borderline rows have the closest memberships") {
  const auto borderline = drain(borderlineRows(fuzzySixRows(), 2));
  REQUIRE(borderline.size() == 2);
  CHECK(borderline[0].point == 2);
  CHECK_THAT(borderline[0].firstShare, closeTo(225.0 / 250));
  CHECK(borderline[1].first == 1);
  CHECK(borderline[1].second == 0);
  CHECK_THAT(borderline[1].secondShare, closeTo(16.0 / 592));
  CHECK(drain(borderlineRows(crispSixRows("none"), 2)).empty());
}

TEST_CASE("an export has every row, with cluster and memberships") {
  CHECK(
      exported(crispSixRows("range"), "en", '.') ==
      "\uFEFFx (€),group,Cluster\r\n0,a,A\r\n1,a,A\r\n,a,\r\n5,'=b,A\r\n20,'=b,B\r\n24,'=b,B\r\n");
  CHECK(exported(fuzzySixRows(), "de", ',') ==
        "\uFEFFx (€);group;Cluster;Zugehörigkeit A;Zugehörigkeit B\r\n0;a;A;1;0\r\n"
        "1;a;A;0,997238;0,002762\r\n;a;;;\r\n5;'=b;A;0,9;0,1\r\n20;'=b;B;0;1\r\n"
        "24;'=b;B;0,027027;0,972973\r\n");
}

TEST_CASE("an export keeps labels with their rows past a block and a gap") {
  tables::Column column{"x"};
  std::string expected = "\uFEFFx,Cluster\r\n";
  for (int row = 0; row < 700; ++row) {
    column.numbers.push_back(row % 7 == 0 ? tables::missingNumber
                                          : row % 3 / 2);  // NOLINT(*-division)
    expected += row % 7 == 0 ? ",\r\n" : row % 3 == 2 ? "1,B\r\n" : "0,A\r\n";
  }
  const auto prepared = preparedFrom(
      {std::make_shared<const tables::Table>(std::vector{column}), {{{tables::Role::variable}}}});
  CHECK(exported(runOn(prepared.value(), fromCentersOnLine("kmeans", {0, 1})), "en", '.') ==
        expected);
}

TEST_CASE("the synthetic customers' types can be found, with some between them") {
  const tables::Dataset customers = tables::syntheticCustomers(catalogFor("de"));
  CHECK(customers.table->columns[6].name == "Familienstand");
  Options options = fromCenters("fcm", Matrix::Zero(4, 1));
  options.start = Options{}.start;
  const Segmentation segments = runOn(preparedFrom(customers).value(), options);
  CHECK(drain(crossTableOf(segments, 7)).value().adjustedRand > 0.8);
  CHECK(drain(borderlineRows(segments, 5)).at(4).lead() < 0.15);
}

TEST_CASE("the synthetic scenarios replay, and five clusters explain most of each variable") {
  const auto written = [](Seed seed) {
    return writeDataset(tables::syntheticScenarios(catalogFor("en"), 20, seed));
  };
  CHECK(written(1) == written(1));
  CHECK_FALSE(written(1) == written(2));
  const auto scenarios = preparedFrom(tables::syntheticScenarios(catalogFor("en"))).value();
  const auto profile = drain(profileOf(runOn(scenarios, {.k = 5})));
  REQUIRE(profile.variables.size() == 5);
  for (const auto& variable : profile.variables) CHECK(variable.explained > 0.7);
}

}  // namespace clusterlab::testing
