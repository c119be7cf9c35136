#pragma once

// Powers of many values at once. In WebAssembly, xsimd's and the C library's take several times as
// long. Both functions work in place, on `count` values rounded up to a multiple of `tileRows`.

namespace clusterlab {

/// e^x, with a relative error below 1e-15. It is 0 below 1.6e-308 and infinite above 1.2e308.
void exponentiate(double* values, int count);

/// x^exponent, for x ≥ 0 and exponent > 0. The relative error is below 1e-15 · (1 + |ln result|).
/// 0, 1 and infinity stay as they are, and a subnormal x may count as 0.
void raiseTo(double exponent, double* values, int count);

}  // namespace clusterlab
