// What a table's cells mean: from split rows to points. A semicolon ends a cell here.

#include "core/table/import.hpp"
#include "core/table/suggestion.hpp"
#include "core/table/table_format.hpp"
#include "support/files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace clusterlab;
  std::string packed(data, data + size);
  packed += '\n';
  std::ranges::replace(packed, ';', tables::cellMark);
  std::ranges::replace(packed, '\n', tables::rowMark);

  tables::Import import({});
  import.beginSheet("Sheet", std::array{std::string("Sheet")});
  if (!import.add(packed) || !import.advance(std::numeric_limits<std::int64_t>::max())) return 0;
  const tables::Reading& reading = import.reading();
  for (const Notice& notice : reading.remarks.notices) {
    if (testing::catalogFor("de").plain(notice.message).starts_with("⟦")) std::abort();
  }
  const tables::Suggestion suggestion = drain(tables::suggestPreparation(reading.table));
  const auto prepared = drain(tables::prepare(reading.table, suggestion.preparation));
  if (!prepared) return 0;
  if (!(*prepared)->points->rows().allFinite()) std::abort();
  if (!tables::readDataset(tables::writeDataset({reading.table, suggestion.preparation})))
    std::abort();
  return 0;
}
