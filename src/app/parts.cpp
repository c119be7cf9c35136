#include "app/parts.hpp"

#include <algorithm>

namespace clusterlab::app {

bool Parts::showsSettings() const {
  return shows(Part::points) || shows(Part::method) || shows(Part::start) || shows(Part::options);
}

Parts Parts::within(Parts other) const {
  std::ranges::transform(hidden_, other.hidden_, other.hidden_.begin(), std::logical_or());
  return other;
}

std::string Parts::hideOnly(std::string_view list) {
  hidden_ = {};
  std::string unknown;
  while (!list.empty()) {
    const std::string_view name = list.substr(0, list.find_first_of(", "));
    list.remove_prefix(std::min(name.size() + 1, list.size()));
    const auto index = std::ranges::find(partNames, name) - partNames.begin();
    if (std::cmp_less(index, partNames.size())) {
      hidden_[index] = true;
    } else if (!name.empty()) {
      unknown = name;
    }
  }
  return unknown;
}

std::string Parts::hiddenList() const {
  std::string list;
  for (std::size_t index = 0; index < partNames.size(); ++index) {
    if (hidden_[index]) list.append(list.empty() ? "" : ",").append(partNames[index]);
  }
  return list;
}

}  // namespace clusterlab::app
