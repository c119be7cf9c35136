#pragma once

#include "app/document.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {

/// Six points on whole coordinates and a start partition, the same for the same `code`. K-Means
/// moves points in one or two iterations, meets no tie, and has centres on whole or half numbers.
Document worksheetTask(std::string_view code);

/// An HTML page to print. The worked solution begins on a page of its own.
std::string writeWorksheet(std::string_view code, bool withSolution, const Catalog& catalog);

}  // namespace clusterlab::app
