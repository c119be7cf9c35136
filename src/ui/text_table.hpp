#pragma once

#include "ui/context.hpp"

namespace clusterlab::ui {

/// The first row and the first column are headers.
struct TextTable {
  std::string id;
  std::string name;
  std::vector<std::vector<std::string>> rows{};
  /// The clusters of the columns from the second on, whose marks go beside their headers.
  Labels clusters{};
};

/// It scrolls sideways if it is too wide.
void textTable(Context& context, Column& column, const TextTable& table);

}  // namespace clusterlab::ui
