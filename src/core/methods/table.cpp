#include <algorithm>
#include <array>
#include <vector>

#include "core/method.hpp"
#include "core/starts.hpp"

namespace clusterlab {

extern const Method kMeans;
extern const Method hartiganKMeans;
extern const Method fuzzyCMeans;
extern const Method possibilisticCMeans;
extern const Method gustafsonKessel;
extern const Method gathGeva;
extern const Method fuzzyCLines;
extern const Method fuzzyCShells;

std::span<const Method* const> methods() {
  static constexpr std::array table{
      &kMeans,          &hartiganKMeans, &fuzzyCMeans, &possibilisticCMeans,
      &gustafsonKessel, &gathGeva,       &fuzzyCLines, &fuzzyCShells};
  return table;
}

const Method* methodNamed(std::string_view id) {
  const auto found = std::ranges::find(methods(), id, &Method::id);
  return found == methods().end() ? nullptr : *found;
}

const StartRule* standardStart(const Method& method) {
  return method.ownStart != nullptr ? method.ownStart : startRules().front();
}

std::span<const StartRule* const> allStartRules() {
  static const auto all = [] {
    std::vector<const StartRule*> rules(startRules().begin(), startRules().end());
    for (const Method* method : methods()) {
      if (method->ownStart != nullptr) rules.push_back(method->ownStart);
    }
    return rules;
  }();
  return all;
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
