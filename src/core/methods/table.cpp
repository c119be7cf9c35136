#include <algorithm>
#include <array>
#include <vector>

#include "core/method.hpp"

namespace clusterlab {

extern const Method kMeans;
extern const Method hartiganKMeans;
extern const Method fuzzyCMeans;

std::span<const Method* const> methods() {
  static constexpr std::array table{&kMeans, &hartiganKMeans, &fuzzyCMeans};
  return table;
}

const Method* methodNamed(std::string_view id) {
  const auto found = std::ranges::find(methods(), id, &Method::id);
  return found == methods().end() ? nullptr : *found;
}

std::span<const Parameter* const> allParameters() {
  static const auto all = [] {
    std::vector<const Parameter*> distinct;
    for (const Method* method : methods()) {
      for (const Parameter* parameter : method->parameters) {
        if (!std::ranges::contains(distinct, parameter)) distinct.push_back(parameter);
      }
    }
    return distinct;
  }();
  return all;
}

}  // namespace clusterlab
