#pragma once

#include "core/options.hpp"
#include "core/rules/digits.hpp"
#include "core/rules/fuzzy_rule.hpp"

namespace clusterlab::rules {

/// A rule base for digits, and how it does on the test rows.
struct DigitReader {
  /// Ordered by digit.
  Rules rules;
  /// What each test row was read as.
  Labels readings;
  /// By the digit written, then by the digit read.
  std::array<std::array<int, digitCount>, digitCount> confusion{};

  [[nodiscard]] int correct() const;
  [[nodiscard]] double accuracy() const { return static_cast<double>(correct()) / testRows; }
};

struct Firing {
  int rule = 0;
  double strength = 0;
};

/// Of every rule, the strongest first.
std::vector<Firing> fire(const Rules& rules, const Glyph& glyph);

/// Clusters each digit's training rows with `options`, whose start is a rule, and turns every
/// cluster into a rule. Fills in `reader` as it goes.
Task<Expected<Done>> learnDigits(DigitsPtr digits, Options options, DigitReader& reader);

}  // namespace clusterlab::rules
