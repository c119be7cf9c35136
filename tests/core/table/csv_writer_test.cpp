#include "core/table/csv_writer.hpp"

#include <catch_amalgamated.hpp>

namespace clusterlab::testing {

TEST_CASE("a CSV file has the marks of its Excel") {
  const auto written = [](char decimal) {
    tables::CsvWriter writer(decimal);
    writer.number(-1234.5);
    writer.number(1.234);
    writer.number(std::nan(""));
    writer.text("say \"ä\"");
    writer.endRow();
    return writer.take();
  };
  CHECK(written(',') == "\uFEFF-1234,5;1,2340;;\"say \"\"ä\"\"\"\r\n");
  CHECK(written('.') == "\uFEFF-1234.5,1.2340,,\"say \"\"ä\"\"\"\r\n");
}

TEST_CASE("no text can become a formula, even if Excel splits at another separator") {
  const auto [cell, expected] = GENERATE(table<std::string, std::string>({
      {"=1+1", "'=1+1"},
      {"+49 30", "'+49 30"},
      {"-x", "'-x"},
      {"@SUM(A1)", "'@SUM(A1)"},
      {"          =1", "          '=1"},
      {"\t=1", "\"\t'=1\""},
      {"a,=1", "\"a,'=1\""},
      {"a\n=1", "\"a\n'=1\""},
      {"a-b=c", "a-b=c"},
  }));
  tables::CsvWriter writer(',');
  writer.text(cell);
  CHECK(writer.take() == "\uFEFF" + expected);
}

}  // namespace clusterlab::testing
