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

/// The rule of fuzzy c-means. Ratios of distances are differences of their logarithms.
void shareByLogarithms(const Block& logarithms, int rowCount, const Model& model,
                       const Parameters& parameters, Memberships& result) {
  const double m = parameters[parameter::fuzzifier];
  if (m == 1) {
    crispMemberships(logarithms, rowCount, result);
    return;
  }
  result.shares.resizeLike(logarithms);
  result.weights.resizeLike(logarithms);
  const double* const values = logarithms.data();
  double* const shares = result.shares.data();
  double* const weights = result.weights.data();
  const int end = model.size() * blockRows;
  for (int row = 0; row < rowCount; ++row) {
    double least = values[row];
    for (int at = row; at < end; at += blockRows) least = std::min(least, values[at]);
    double sum = 0;
    for (int at = row; at < end; at += blockRows) {
      shares[at] = std::exp((least - values[at]) / (m - 1));
      sum += shares[at];
    }
    for (int at = row; at < end; at += blockRows) {
      shares[at] /= sum;
      weights[at] = weightOf(shares[at], m);
    }
  }
}

Task<Model> fitGaussians(Fit& fit, Model model) {
  const double total = fit.moments.weights.sum();
  model.priors.clear();
  for (const double weight : fit.moments.weights) model.priors.push_back(weight / total);
  return fitCovariances(fit, std::move(model));
}

}  // namespace

extern const Method fuzzyCMeans;

extern const Method gathGeva{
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
