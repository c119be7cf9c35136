#pragma once

#include "app/document.hpp"
#include "app/lab/study.hpp"
#include "app/snapshot.hpp"
#include "core/table/notable_rows.hpp"
#include "core/table/profile.hpp"

namespace clusterlab::app {

/// The clusters of one step in the terms of the table.
struct Description {
  tables::PreparedPtr prepared;
  tables::Profile profile;
  std::vector<std::vector<tables::TypicalRow>> typical;
  std::vector<tables::BorderlineRow> borderline;
  /// If the table has a known grouping.
  std::optional<tables::CrossTable> crossTable;
};

using ProfileStudy = Study<std::pair<SnapshotPtr, Document>, Description>;

/// `snapshot` is of the document's points.
Task<Expected<Done>> describe(Document document, SnapshotPtr snapshot, Description& description);

/// The document's table as CSV, with the clusters of `snapshot` appended.
Task<std::string> clusteredTable(Document document, SnapshotPtr snapshot, const Catalog& catalog,
                                 char decimal);

}  // namespace clusterlab::app
