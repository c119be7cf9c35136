#include "core/powers.hpp"

#include <catch_amalgamated.hpp>
#include <cmath>

#include "core/random.hpp"
#include "support/examples.hpp"

namespace clusterlab::testing {

TEST_CASE("exponentials agree with the C library's over the whole range") {
  Random random(1);
  Doubles arguments(4000);
  for (double& x : arguments) x = random.uniform(-708, 709) * std::pow(random.uniform(), 4);
  Doubles values = arguments;
  exponentiate(values.data(), static_cast<int>(values.size()));
  double worst = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    worst = std::max(worst, std::abs(values[i] / std::exp(arguments[i]) - 1));
  }
  CHECK(worst < 1e-15);
}

TEST_CASE("exponentials end in 0 and infinity") {
  Doubles values{0, -710, -1e300, -HUGE_VAL, 710, 1e300, HUGE_VAL, -0.0};
  exponentiate(values.data(), tileRows);
  CHECK(values == Doubles{1, 0, 0, 0, HUGE_VAL, HUGE_VAL, HUGE_VAL, 1});
}

TEST_CASE("powers agree with the C library's") {
  const double exponent = GENERATE(1.0 / 99, 0.7, 1, 1 / 0.7, 2, 1000);
  CAPTURE(exponent);
  Random random(2);
  Doubles bases(2000);
  for (double& x : bases) {
    x = std::exp(random.uniform(-700, 700) * std::pow(random.uniform(), 8) / (1 + exponent));
  }
  Doubles values = bases;
  raiseTo(exponent, values.data(), static_cast<int>(values.size()));
  double worst = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double known = std::pow(bases[i], exponent);
    worst = std::max(worst, std::abs(values[i] / known - 1) / (1 + std::abs(std::log(known))));
  }
  CHECK(worst < 1e-15);

  const Doubles fixed{0, 1, HUGE_VAL, 0, 1, HUGE_VAL, 0, 1};
  values = fixed;
  raiseTo(exponent, values.data(), tileRows);
  CHECK(values == fixed);
}

}  // namespace clusterlab::testing
