#include "app/lab/profile_study.hpp"

#include "app/table_document.hpp"
#include "core/table/export.hpp"

namespace clusterlab::app {

Task<Expected<Done>> describe(Document document, SnapshotPtr snapshot, Description& description) {
  constexpr int borderlineCount = 6;
  const tables::Segmentation segmentation{co_await tableOf(document), snapshot->method,
                                          snapshot->step};
  description.prepared = segmentation.prepared;
  description.profile = co_await tables::profileOf(segmentation);
  description.typical = co_await tables::typicalRows(segmentation, 1);
  description.borderline = co_await tables::borderlineRows(segmentation, borderlineCount);
  if (const int column = segmentation.prepared->preparation.columnWith(tables::Role::grouping);
      column >= 0) {
    if (auto crossed = co_await tables::crossTableOf(segmentation, column))
      description.crossTable = std::move(*crossed);
  }
  co_return Done{};
}

Task<std::string> clusteredTable(Document document, SnapshotPtr snapshot, const Catalog& catalog,
                                 char decimal) {
  const tables::Segmentation segmentation{co_await tableOf(document), snapshot->method,
                                          snapshot->step};
  std::vector<std::string> pieces = co_await tables::exportTable(segmentation, catalog, decimal);
  std::size_t size = 0;
  for (const std::string& piece : pieces) size += piece.size();
  std::string file;
  file.reserve(size);
  for (std::string& piece : pieces) {
    file += std::exchange(piece, {});
    co_await Work{workSlice};
  }
  co_return file;
}

}  // namespace clusterlab::app
