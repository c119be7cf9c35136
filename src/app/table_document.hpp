#pragma once

#include "app/document.hpp"
#include "core/table/table_format.hpp"

namespace clusterlab::app {

/// The points of a table, under the settings of `current`. If that has the same table, it keeps its
/// source, and a painted start too unless the rows change.
Task<Expected<Document>> withTable(Document current, tables::TablePtr table,
                                   tables::Preparation preparation);

/// The document's table, or else its points as one.
Task<tables::PreparedPtr> tableOf(Document document);

}  // namespace clusterlab::app
