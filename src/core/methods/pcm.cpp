// Possibilistic c-means: Krishnapuram and Keller 1993.

#include <numeric>

#include "core/alternate.hpp"
#include "core/fit.hpp"
#include "core/powers.hpp"
#include "core/simd.hpp"

namespace clusterlab {
namespace {

void fillTypicalities(const double* distances, int rowCount, double scale, double m,
                      double* shares) {
  forLanes(rowCount, [=](int at) {
    const Lanes distance = loadLanes(distances + at);
    xsimd::select(distance == Lanes(0), distance, distance / scale).store_unaligned(shares + at);
  });
  if (m == 1) {
    // The two points of a pair lie on their zone's very edge, and rounding must not shut them out.
    for (int row = 0; row < rowCount; ++row) shares[row] = shares[row] <= 1 + 1e-12 ? 1 : 0;
    return;
  }
  raiseTo(1 / (m - 1), shares, rowCount);
  forLanes(rowCount,
           [=](int at) { (1.0 / (1.0 + loadLanes(shares + at))).store_unaligned(shares + at); });
}

void shareByZones(const Block& distances, int rowCount, const Model& model,
                  const Parameters& parameters, Memberships& result) {
  const double m = parameters[parameter::fuzzifier];
  result.shares.resizeLike(distances);
  result.weights.resizeLike(distances);
  for (int index = 0; index < model.size(); ++index) {
    double* const shares = &result.shares(0, index);
    double* const weights = &result.weights(0, index);
    fillTypicalities(distances.col(index).data(), rowCount, model.scales[index], m, shares);
    std::copy_n(shares, blockRows, weights);
    raiseTo(m, weights, rowCount);
  }
}

/// η · Σ (1 − t)^m. Without it, the least objective would be to belong nowhere.
void addAbsencePenalties(const Block& shares, int rowCount, const Model& model,
                         const Parameters& parameters, std::span<double> costs) {
  const double m = parameters[parameter::fuzzifier];
  for (int index = 0; index < model.size(); ++index) {
    const double* share = &shares.coeffRef(0, index);
    std::array<double, blockRows> absences{};
    for (int row = 0; row < rowCount; ++row) absences[row] = 1 - share[row];
    raiseTo(m, absences.data(), rowCount);
    costs[index] += model.scales[index] * std::accumulate(absences.begin(), absences.end(), 0.0);
  }
}

Task<Model> addZones(Fit& fit, Model model) {
  model.scales = co_await meanDistances(fit, model, true);
  for (int index = 0; index < model.size(); ++index) {
    const double least = leastEigenvalueRatio * fit.weights.points.spread();
    if (model.scales[index] <= least * least) fit.remarks.add("empty-zone", model.ids[index]);
  }
  co_return model;
}

}  // namespace

extern const Method fuzzyCMeans;

extern constexpr Method possibilisticCMeans{
    .id = "pcm",
    .fuzzy = true,
    .parameters = fuzzyParameters,
    .iterate = alternate,
    .measure = squaredDistances,
    .share = shareByZones,
    .refit = moveToMeans,
    .addPenalties = addAbsencePenalties,
    .addShapes = addZones,
    .plain = &fuzzyCMeans,
    .shape = PrototypeShape::zone,
    .warmsUp = true,
    .possibilistic = true,
};

}  // namespace clusterlab
