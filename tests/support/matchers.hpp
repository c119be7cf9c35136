#pragma once

#include <algorithm>
#include <catch_amalgamated.hpp>
#include <cmath>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace clusterlab::testing {

inline auto closeTo(double expected, double margin = 1e-12) {
  return Catch::Matchers::WithinAbs(expected, margin);
}

/// Catch's own matcher for vectors always adds a relative margin.
inline auto allCloseTo(const std::vector<double>& expected, double margin = 1e-12) {
  return Catch::Matchers::Predicate<std::vector<double>>(
      [expected = expected, margin](const std::vector<double>& actual) {
        return std::ranges::equal(actual, expected,
                                  [=](double a, double b) { return std::abs(a - b) <= margin; });
      },
      "close to " + Catch::StringMaker<std::vector<double>>::convert(expected));
}

inline auto mentions(const std::string& text) { return Catch::Matchers::ContainsSubstring(text); }

inline std::string inEnglish(const Message& message) { return catalogFor("en").plain(message); }

/// "code: sentence", or "accepted".
template <class T>
std::string verdictOn(const Expected<T>& outcome) {
  if (outcome) return "accepted";
  return std::string(nameOf(outcome.error().code)) + ": " + inEnglish(outcome.error().message);
}

/// For the text of `verdictOn`.
inline auto refusedAs(const std::string& code, const std::string& cause) {
  return Catch::Matchers::Predicate<std::string>(
      [code = code, cause = cause](const std::string& verdict) {
        return verdict.starts_with(code + ": ") && verdict.contains(cause);
      },
      "refused as " + code + ", naming " + cause);
}

}  // namespace clusterlab::testing
