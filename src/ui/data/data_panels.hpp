#pragma once

// Each is in the file of its name.

#include "ui/flow.hpp"

namespace clusterlab::ui {

/// How the document's table became its points, and which two axes the plot shows.
void tableSummary(Context& context, Column& column);
void importDialog(Context& context, Column& column);
void variablesDialog(Context& context, Column& column);
void profilePanel(Context& context, Flow& controls, Column& column);

inline std::string nameWithUnit(const tables::Column& column) {
  return column.unit.empty() ? column.name : column.name + " (" + column.unit + ")";
}
std::string cellInWords(const Context& context, const tables::Column& column, int row);
/// Saves the table with its clusters, with the decimal mark that the user's spreadsheet expects.
void saveClusters(Context& context);

}  // namespace clusterlab::ui
