// Possibilistic c-means: Krishnapuram and Keller 1993.

#include "core/alternate.hpp"
#include "core/fit.hpp"

namespace clusterlab {
namespace {

double typicality(double distance, double scale, double m) {
  if (distance == 0) return 1;
  const double ratio = distance / scale;
  // The two points of a pair lie on their zone's very edge, and rounding must not shut them out.
  if (m == 1) return ratio <= 1 + 1e-12 ? 1 : 0;
  return 1 / (1 + (m == 2 ? ratio : std::pow(ratio, 1 / (m - 1))));
}

void shareByZones(const Block& distances, int rowCount, const Model& model,
                  const Parameters& parameters, Memberships& result) {
  const double m = parameters[parameter::fuzzifier];
  result.shares.resizeLike(distances);
  result.weights.resizeLike(distances);
  for (int index = 0; index < model.size(); ++index) {
    const double* distance = &distances.coeffRef(0, index);
    double* const shares = &result.shares(0, index);
    double* const weights = &result.weights(0, index);
    const double scale = model.scales[index];
    for (int row = 0; row < rowCount; ++row) {
      shares[row] = typicality(distance[row], scale, m);
      weights[row] = weightOf(shares[row], m);
    }
  }
}

/// η · Σ (1 − t)^m. Without it, the least objective would be to belong nowhere.
void addAbsencePenalties(const Block& shares, int rowCount, const Model& model,
                         const Parameters& parameters, std::span<double> costs) {
  const double m = parameters[parameter::fuzzifier];
  for (int index = 0; index < model.size(); ++index) {
    const double* share = &shares.coeffRef(0, index);
    double absence = 0;
    for (int row = 0; row < rowCount; ++row) absence += weightOf(1 - share[row], m);
    costs[index] += model.scales[index] * absence;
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

extern const Method possibilisticCMeans{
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
