#include "app/document.hpp"

#include <algorithm>

namespace clusterlab::app {

std::string Document::columnName(int column) const {
  if (std::cmp_less(column, columns.size())) return columns[column];
  if (points->dimensions() <= 2) return column == 0 ? "x" : "y";
  return "x" + std::to_string(column + 1);
}

Expected<std::string> cleanName(std::string name) {
  std::ranges::replace_if(name, [](unsigned char byte) { return byte < ' '; }, ' ');
  name.erase(name.find_last_not_of(' ') + 1);
  name.erase(0, name.find_first_not_of(' '));
  const auto startsCharacter = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  if (std::ranges::count_if(name, startsCharacter) <= longestName) return name;
  return refuse(ErrorCode::tooLarge, "error.name-length", {{"limit", longestName}});
}

}  // namespace clusterlab::app
