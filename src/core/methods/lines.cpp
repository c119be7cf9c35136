// Fuzzy c-lines and, with a blend, c-elliptotypes: Bezdek, Coray, Gunderson and Watson 1981.

#include "core/alternate.hpp"
#include "core/fit.hpp"
#include "core/prototypes.hpp"
#include "core/sampled_start.hpp"

namespace clusterlab {
namespace {

constexpr std::array linesParameters{&parameter::fuzzifier, &parameter::blend,
                                     &parameter::tolerance, &parameter::maxIterations};

// From the residual vector: the difference of two squares would lose a near point's digits.
void measureFromLines(const Points& points, Rows rows, const Model& model, Block& distances) {
  distances.setZero(blockRows, model.size());
  std::array<double, blockRows> buffer{};
  double* const along = buffer.data();
  for (int index = 0; index < model.size(); ++index) {
    const double* center = model.center(index);
    const double* direction = model.lines[index].direction.data();
    double* const across = &distances(0, index);
    projectOnto(direction, points, rows, center, along);
    double centerSquared = 0;
    for (int column = 0; column < points.dimensions(); ++column) {
      const double* values = points.column(column) + rows.begin;
      centerSquared += center[column] * center[column];
      for (int i = 0; i < rows.count; ++i) {
        const double residual = (values[i] - center[column]) - along[i] * direction[column];
        across[i] += residual * residual;
      }
    }
    for (int i = 0; i < rows.count; ++i) {
      const double alongSquared = along[i] * along[i];
      const double noise = roundingNoise * roundingNoise * (centerSquared + alongSquared);
      across[i] = (across[i] <= noise ? 0 : across[i]) + model.blend * alongSquared;
    }
  }
}

Task<Model> fitLines(Fit& fit, Model model) {
  const bool hadLines = model.has(PrototypeShape::segment);
  model.lines.resize(model.size());
  model.blend = fit.parameters[parameter::blend];
  for (int index = 0; index < model.size(); ++index) {
    const auto [variances, axes] = co_await spectrumOf(fit.moments.covariance(index));
    const double runnerUp = variances.size() > 1 ? variances[1] : 0;
    const double least = leastEigenvalueRatio * fit.weights.points.spread();
    const bool decided =
        variances[0] - runnerUp > std::max(leastEigenvalueRatio * variances[0], least * least);
    if (!decided) fit.remarks.add("no-direction", model.ids[index]);
    LineAxis& line = model.lines[index];
    // A tie in many columns may leave the old direction outside the tied ones.
    if (decided || !hadLines || variances.size() > 2) line.direction = axes.row(0);
    line.halfLength = std::sqrt(3 * variances[0]);
  }
  co_return model;
}

Task<Model> addLines(Fit& fit, Model model) {
  const std::vector<LineAxis> given = model.lines;
  model = co_await fitLines(fit, std::move(model));
  for (std::size_t index = 0; index < given.size(); ++index) {
    model.lines[index].direction = given[index].direction;
  }
  co_return model;
}

Task<Model> lineThrough(Matrix pair) {
  Model model(pair.colwise().mean());
  Vector direction = pair.row(1) - pair.row(0);
  if (direction.squaredNorm() < std::numeric_limits<double>::min()) direction[0] = 1;
  model.lines.push_back({direction.normalized()});
  co_return model;
}

constexpr StartRule sampledLines{
    "sampled-lines", true, [](const Points& points, int k, Random random) {
      return sampledStart(points, k, random, {2, lineThrough, measureFromLines});
    }};

}  // namespace

extern const Method fuzzyCMeans;

extern constexpr Method fuzzyCLines{
    .id = "lines",
    .fuzzy = true,
    .parameters = linesParameters,
    .iterate = alternate,
    .measure = measureFromLines,
    .share = shareByRatios,
    .refit = meansAnd<fitLines>,
    .addShapes = addLines,
    .plain = &fuzzyCMeans,
    .ownStart = &sampledLines,
    .shape = PrototypeShape::segment,
};

}  // namespace clusterlab
