// Fuzzy maximum-likelihood estimation: Gath and Geva 1989.

#include "core/alternate.hpp"
#include "core/fit.hpp"

namespace clusterlab {
namespace {

/// ln D = ½ ln det F − ln P + ½ M.
void measureLogarithms(const Points& points, Rows rows, const Model& model, Block& logarithms) {
  constexpr double largest = std::numeric_limits<double>::max();
  logarithms.setZero(blockRows, model.size());
  for (int index = 0; index < model.size(); ++index) {
    const Covariance& covariance = model.covariances[index];
    double* const values = &logarithms(0, index);
    covariance.measure(points, rows, model.center(index), 0.5, values);
    const double offset = covariance.logDeterminant / 2 - std::log(model.priors[index]);
    for (int row = 0; row < rows.count; ++row)
      values[row] = std::min(values[row] + offset, largest);
  }
}

void shareByLogarithms(const Block& logarithms, int rowCount, const Model& /*unused*/,
                       const Parameters& parameters, Memberships& result) {
  membershipsFromLogarithms(logarithms, rowCount, parameters[parameter::fuzzifier], result);
}

Task<Model> fitGaussians(Fit& fit, Model model) {
  const double total = fit.moments.weights.sum();
  model.priors.clear();
  for (const double weight : fit.moments.weights) model.priors.push_back(weight / total);
  return fitCovariances(fit, std::move(model));
}

}  // namespace

extern const Method fuzzyCMeans;

extern constexpr Method gathGeva{
    .id = "gg",
    .fuzzy = true,
    .parameters = fuzzyParameters,
    .iterate = alternate,
    .measure = measureLogarithms,
    .share = shareByLogarithms,
    .refit = meansAnd<fitGaussians>,
    .addShapes = fitGaussians,
    .plain = &fuzzyCMeans,
    .shape = PrototypeShape::ellipse,
    .warmsUp = true,
    .logarithmic = true,
    .canRise = true,
};

}  // namespace clusterlab
