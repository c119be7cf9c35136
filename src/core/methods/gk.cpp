// Ellipsoids of equal volume: Gustafson and Kessel 1979.

#include "core/alternate.hpp"
#include "core/fit.hpp"

namespace clusterlab {
namespace {

void measureAtUnitVolume(const Points& points, Rows rows, const Model& model, Block& distances) {
  distances.setZero(blockRows, model.size());
  for (int index = 0; index < model.size(); ++index) {
    const Covariance& covariance = model.covariances[index];
    const double factor = std::exp(covariance.logDeterminant / points.dimensions());
    covariance.measure(points, rows, model.center(index), factor, &distances(0, index));
  }
}

}  // namespace

extern const Method fuzzyCMeans;

extern constexpr Method gustafsonKessel{
    .id = "gk",
    .fuzzy = true,
    .parameters = fuzzyParameters,
    .iterate = alternate,
    .measure = measureAtUnitVolume,
    .share = shareByRatios,
    .refit = meansAnd<fitCovariances>,
    .addShapes = fitCovariances,
    .plain = &fuzzyCMeans,
    .shape = PrototypeShape::ellipse,
};

}  // namespace clusterlab
