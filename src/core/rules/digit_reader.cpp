#include "core/rules/digit_reader.hpp"

#include "core/run.hpp"

namespace clusterlab::rules {
namespace {

/// In inked pixels. A block that is blank in all examples would otherwise veto any stray ink.
constexpr double leastBlockWidth = 3;

PointsPtr examplesOf(const Digits& digits, Label digit) {
  Matrix rows(std::count(digits.labels.begin(), digits.labels.begin() + trainingRows, digit),
              glyphBlocks);
  for (int row = 0, taken = 0; row < trainingRows; ++row) {
    if (digits.labels[row] == digit) rows.row(taken++) = digits.points->row(row);
  }
  return std::make_shared<const Points>(rows);
}

}  // namespace

int DigitReader::correct() const {
  int sum = 0;
  for (int digit = 0; digit < digitCount; ++digit) sum += confusion[digit][digit];
  return sum;
}

std::vector<Firing> fire(const Rules& rules, const Glyph& glyph) {
  std::vector<Firing> firings;
  for (int index = 0; const Rule& rule : rules) {
    const Firing firing{index++, rule.strength(glyph)};
    firings.insert(
        std::ranges::upper_bound(firings, firing.strength, std::greater(), &Firing::strength),
        firing);
  }
  return firings;
}

Task<Expected<Done>> learnDigits(DigitsPtr digits, Options options, DigitReader& reader) {
  for (Label digit = 0; digit < digitCount; ++digit) {
    const PointsPtr examples = examplesOf(*digits, digit);
    const auto result = co_await cluster(examples, options);
    if (!result) co_return std::unexpected(result.error());
    Rules own = co_await projectClusters(*examples, *options.method, result->last,
                                         std::vector<double>(glyphBlocks, leastBlockWidth));
    for (Rule& rule : own) reader.rules.push_back({std::move(rule.sets), digit});
  }
  for (int index = 0; index < testRows; ++index) {
    const Firing strongest = fire(reader.rules, digits->testGlyph(index)).front();
    reader.readings.push_back(reader.rules[strongest.rule].conclusion);
    ++reader.confusion[digits->testLabel(index)][reader.readings.back()];
    co_await Work{std::ssize(reader.rules) * glyphBlocks * 8};
  }
  co_return Done{};
}

}  // namespace clusterlab::rules
