#include "core/lab/survey.hpp"

#include "core/random.hpp"

namespace clusterlab {

// Two camps of two segments each. Only sums of uniform numbers are drawn, which are the same bits
// on every platform.
Matrix syntheticSurvey() {
  constexpr int respondents = 400;
  constexpr int items = 22;
  constexpr int segments = 4;
  constexpr double campGap = 1.1;
  constexpr double segmentGap = 0.7;
  constexpr double noise = 0.7;
  // Searched for: ten rotations then give 1, 3 and 6 results for k = 2, 3 and 4, from the first
  // rows and from the SPSS-style start alike.
  constexpr Seed seed = 11;
  constexpr int firstRespondent = 99;

  Random random(seed);
  Matrix profiles(segments, items);
  for (int item = 0; item < items; ++item) {
    const double lean = random.uniform(-campGap, campGap);
    for (int segment = 0; segment < segments; ++segment) {
      const double camp = segment % 2 == 0 ? lean : -lean;
      profiles(segment, item) = 2.5 + camp + random.uniform(-segmentGap, segmentGap);
    }
  }
  Matrix answers(respondents, items);
  for (int respondent = 0; respondent < respondents; ++respondent) {
    const int row = (respondent + respondents - firstRespondent) % respondents;
    const int segment = random.below(segments);
    for (int item = 0; item < items; ++item) {
      double opinion = profiles(segment, item);
      for (int draw = 0; draw < 2; ++draw) opinion += random.uniform(-noise, noise);
      answers(row, item) = std::clamp(std::floor(opinion + 0.5), 1.0, 4.0);
    }
  }
  return answers;
}

}  // namespace clusterlab
