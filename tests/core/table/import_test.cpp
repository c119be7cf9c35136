#include "core/table/import.hpp"

#include "core/random.hpp"
#include "tables.hpp"

namespace clusterlab::testing {
namespace {

/// Semicolons part the cells, and line feeds end the rows.
void addSheetRows(tables::Import& import, std::string rows) {
  std::ranges::replace(rows, ';', tables::cellMark);
  std::ranges::replace(rows, '\n', tables::rowMark);
  REQUIRE(import.add(rows));
}

}  // namespace

TEST_CASE("an import pauses within a table, and its progress rises") {
  tables::Import import({});
  addSheetRows(import, "Survey\n\nage;score\n");
  addSheetRows(import, "31;1,5\n\n45;k. A.\n27;2\n");
  std::vector<double> progress;
  while (!import.advance(1).value()) progress.push_back(import.progress());
  CHECK(progress.size() >= 6);
  CHECK(std::ranges::is_sorted(progress));
  CHECK(progress.back() == 1);
  const tables::Reading& reading = import.reading();
  CHECK(reading.fileRows == std::vector{4, 6, 7});
  CHECK(reading.table->columns[0].numbers == Doubles{31, 45, 27});
  CHECK(reading.table->columns[1].isMissing(1));
}

TEST_CASE("random cells give a valid table or a refusal") {
  constexpr std::array pieces{";", ";", ";", "\n", "\n",    "1",    "2,5", "1.234", "NA",
                              "-", "(", "e", " ",  "Total", "2020", "x",   "%",     "\x1D"};
  Random random(3);
  int accepted = 0;
  for (int trial = 0; trial < 600; ++trial) {
    std::string rows;
    for (int count = random.below(60); count > 0; --count)
      rows += pieces[random.below(pieces.size())];
    CAPTURE(rows);
    tables::Import import({});
    addSheetRows(import, rows);
    const auto done = import.advance(1'000'000'000);
    if (!done) {
      REQUIRE_THAT(verdictOn(done), !mentions("⟦") && !mentions("{"));
      continue;
    }
    ++accepted;
    for (const tables::Column& column : import.reading().table->columns) {
      REQUIRE(column.size() == std::ssize(import.reading().fileRows));
    }
  }
  CHECK(accepted > 50);
}

}  // namespace clusterlab::testing
