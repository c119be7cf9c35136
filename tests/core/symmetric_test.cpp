#include "core/symmetric.hpp"

#include "support/examples.hpp"
#include "support/matchers.hpp"

namespace clusterlab::testing {

TEST_CASE("a spectrum has the largest eigenvalue first, at any magnitude") {
  const double unit = GENERATE(1e-200, 1.0, 1e200);
  // 25 along (0.6, 0, 0.8), 4 along (0, 1, 0), and 0 along the rest.
  const Spectrum spectrum = drain(spectrumOf(Matrix{{9, 0, 12}, {0, 4, 0}, {12, 0, 16}} * unit));
  CHECK_THAT(spectrum.values, allCloseTo({25 * unit, 4 * unit, 0}, 1e-14 * unit));
  CHECK_THAT(valuesOf(spectrum.axes), allCloseTo({0.6, 0, 0.8, 0, 1, 0, 0.8, 0, -0.6}));
}

TEST_CASE("of many solutions the shortest is taken") {
  const Solution one = solve(drain(spectrumOf(Matrix{{2, 1}, {1, 3}})), {4, 7});
  CHECK_THAT(one.x, allCloseTo({1, 2}));
  CHECK(one.unique);
  const Solution many = solve(drain(spectrumOf(Matrix{{1, 1}, {1, 1}})), {4, 4});
  CHECK_THAT(many.x, allCloseTo({2, 2}));
  CHECK_FALSE(many.unique);
}

}  // namespace clusterlab::testing
