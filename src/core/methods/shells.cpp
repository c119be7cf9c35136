// Fuzzy c-shells: Davé 1990. Each ring gets the geometric fit, by Gauss-Newton steps.

#include <numeric>

#include "core/alternate.hpp"
#include "core/fit.hpp"
#include "core/prototypes.hpp"
#include "core/sampled_start.hpp"

namespace clusterlab {
namespace {

/// In spreads. On points along a straight line, a ring would grow for ever.
constexpr double largestRadius = 100;
constexpr int mostRingPasses = 30;

double lengthOf(const double* values, std::size_t count) {
  return std::sqrt(std::inner_product(values, values + count, values, 0.0));
}

void measureFromRings(const Points& points, Rows rows, const Model& model, Block& distances) {
  squaredDistances(points, rows, model, distances);
  for (int index = 0; index < model.size(); ++index) {
    const double radius = model.radii[index];
    const double noise =
        roundingNoise * (radius + lengthOf(model.center(index), points.dimensions()));
    double* const values = &distances(0, index);
    for (int i = 0; i < rows.count; ++i) {
      const double residual = std::sqrt(values[i]) - radius;
      values[i] = std::abs(residual) <= noise ? 0 : residual * residual;
    }
  }
}

/// The centre's coordinates, then the radius.
using RingValues = std::vector<double>;

/// A ring's weighted Σ residual², and the equations normal · step = pull of the step from it.
struct RingEquations {
  RingValues ring;
  Matrix normal;
  std::vector<double> pull;
  double cost = 0;
  int rowAtCenter = -1;

  /// `slope` has the point's offset from the centre, and is left as its residual's gradient.
  void add(int row, double weight, double* slope) {
    const auto size = static_cast<int>(ring.size());
    const double distance = lengthOf(slope, size - 1);
    const double residual = distance - ring.back();
    // From the centre, no direction leads outwards more than another.
    const bool atCenter = distance <= leastEigenvalueRatio * ring.back();
    if (atCenter && ring.back() > 0) rowAtCenter = row;
    for (int i = 0; i + 1 < size; ++i) slope[i] = atCenter ? 0 : slope[i] / distance;
    slope[size - 1] = 1;
    cost += weight * residual * residual;
    double* entry = normal.data();
    double* const pulls = pull.data();
    for (int i = 0; i < size; ++i) {
      pulls[i] += weight * residual * slope[i];
      for (int j = 0; j < size; ++j) *entry++ += weight * (slope[i] * slope[j]);
    }
  }
};

/// Fits one cluster's ring while its weights stay fixed.
class RingFitter {
 public:
  RingFitter(Fit& fit, Label id) : fit_(fit), points_(fit.weights.points), id_(id) {}

  Task<RingValues> improve(int index, RingValues ring) {
    co_await takeWeights(index);
    const double stillness = fit_.parameters[parameter::tolerance] * points_.spread();
    RingEquations best = co_await equationsAt(std::move(ring));
    RingValues step = co_await stepFrom(best);
    for (int pass = 0; pass < mostRingPasses; ++pass) {
      RingValues moved = best.ring;
      for (std::size_t i = 0; i < moved.size(); ++i) moved[i] += step[i];
      moved.back() = std::max(moved.back(), 0.0);
      RingEquations tried = co_await equationsAt(std::move(moved));
      // Near the minimum, rounding hides what a step gains.
      const bool better = tried.cost <= best.cost * (1 + 1e-13);
      if (better) best = std::move(tried);
      const double still = std::max(stillness, roundingNoise * best.ring.back());
      if (lengthOf(step.data(), step.size()) <= still) break;
      if (better) {
        step = co_await stepFrom(best);
      } else {
        for (double& part : step) part /= 2;
      }
    }
    co_return best.ring;
  }

 private:
  Task<Done> takeWeights(int index) {
    const double total = fit_.moments.weights[index];
    weights_.resize(points_.size());
    for (const Rows rows : points_.blocks()) {
      const double* weight = &fit_.weights.of(rows).coeffRef(0, index);
      for (int i = 0; i < rows.count; ++i) weights_[rows.begin + i] = weight[i] / total;
      co_await Work{fit_.weights.workPerRow * rows.count};
    }
    co_return Done{};
  }

  Task<RingEquations> equationsAt(RingValues ring) const {
    const int d = points_.dimensions();
    RingEquations equations{std::move(ring), Matrix::Zero(d + 1, d + 1), RingValues(d + 1)};
    RingValues buffer(d + 1);
    double* const offset = buffer.data();
    const double* center = equations.ring.data();
    const double* values = points_.column(0);
    const std::ptrdiff_t stride = points_.stride();
    for (const Rows rows : points_.blocks()) {
      for (int row = rows.begin; row < rows.end(); ++row) {
        if (weights_[row] == 0) continue;
        for (int i = 0; i < d; ++i) offset[i] = values[i * stride + row] - center[i];
        equations.add(row, weights_[row], offset);
      }
      co_await Work{std::int64_t{rows.count} * (20 + (d + 1) * (d + 4))};
    }
    co_return equations;
  }

  Task<RingValues> stepFrom(const RingEquations& equations) {
    if (equations.rowAtCenter >= 0) {
      fit_.remarks.add("point-at-center", id_, {{"point", PointName{equations.rowAtCenter}}});
    }
    Solution step = solve(co_await spectrumOf(equations.normal), equations.pull);
    if (!step.unique) fit_.remarks.add("open-ring", id_);
    const double room = std::max(0.0, largestRadius * points_.spread() - equations.ring.back());
    if (step.x.back() <= room) co_return step.x;

    // The radius grows only to its limit, and the centre takes the best step for that.
    if (room <= coincidence * points_.spread()) fit_.remarks.add("straight-ring", id_);
    const int d = points_.dimensions();
    std::vector<double> pull(d);
    for (int i = 0; i < d; ++i) pull[i] = equations.pull[i] - equations.normal(i, d) * room;
    step = solve(co_await spectrumOf(equations.normal.topLeftCorner(d, d)), pull);
    step.x.push_back(room);
    co_return step.x;
  }

  Fit& fit_;
  const Points& points_;
  Label id_;
  std::vector<double> weights_;
};

Task<Model> fitRings(Fit& fit, Model model) {
  const int d = fit.weights.points.dimensions();
  for (int index = 0; index < model.size(); ++index) {
    RingValues ring(model.center(index), model.center(index) + d);
    ring.push_back(model.radii[index]);
    RingFitter fitter(fit, model.ids[index]);
    ring = co_await fitter.improve(index, std::move(ring));
    std::copy_n(ring.begin(), d, &model.centers(index, 0));
    model.radii[index] = ring.back();
  }
  co_return model;
}

Task<Model> addRadii(Fit& fit, Model model) {
  if (model.radii.empty()) model.radii = co_await meanDistances(fit, model, false);
  co_return model;
}

/// The smallest sphere through the rows. Its centre is the first row plus Σ a_i · edge_i, where the
/// edges lead to the other rows, and it lies over the middle of each edge.
Task<Model> ringThrough(Matrix rows) {
  const auto count = rows.rows() - 1;
  const Matrix edges = rows.bottomRows(count).rowwise() - rows.row(0);
  const Matrix products = edges.lazyProduct(edges.transpose());
  std::vector<double> halves(count);
  for (int i = 0; i < count; ++i) halves[i] = products(i, i) / 2;
  const Solution parts = solve(co_await spectrumOf(products), halves);
  const Vector toCenter = Eigen::Map<const Vector>(parts.x.data(), count).lazyProduct(edges);
  Model model(rows.row(0) + toCenter);
  model.radii.push_back(toCenter.norm());
  co_return model;
}

constexpr StartRule sampledRings{
    "sampled-rings", true, [](const Points& points, int k, Random random) {
      // More points than this hardly ever come from one cluster.
      constexpr int mostPoints = 6;
      const int needed = std::min(points.dimensions() + 1, mostPoints);
      return sampledStart(points, k, random, {needed, ringThrough, measureFromRings});
    }};

}  // namespace

extern const Method fuzzyCMeans;

extern constexpr Method fuzzyCShells{
    .id = "shells",
    .fuzzy = true,
    .parameters = fuzzyParameters,
    .iterate = alternate,
    .measure = measureFromRings,
    .share = shareByRatios,
    .refit = fitRings,
    .addShapes = addRadii,
    .plain = &fuzzyCMeans,
    .ownStart = &sampledRings,
    .shape = PrototypeShape::ring,
};

}  // namespace clusterlab
