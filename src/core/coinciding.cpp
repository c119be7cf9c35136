#include "core/coinciding.hpp"

#include "core/evaluator.hpp"
#include "core/fit.hpp"
#include "core/prototypes.hpp"

namespace clusterlab {
namespace {

/// Zones of different sizes settle on one group without quite meeting. They coincide when their
/// centres are closer than this share of the smaller radius.
constexpr double zoneCoincidence = 0.1;

std::vector<CenterPair> closePairs(const Points& points, const Model& model) {
  std::vector<CenterPair> pairs;
  for (int first = 0; first < model.size(); ++first) {
    for (int second = first + 1; second < model.size(); ++second) {
      double gap = prototypeGap(points, {model, first}, {model, second});
      double near = coincidence * points.spread();
      if (model.has(PrototypeShape::zone)) {
        gap = (model.centers.row(first) - model.centers.row(second)).norm();
        near = zoneCoincidence * std::sqrt(std::min(model.scales[first], model.scales[second]));
      }
      if (gap <= near) pairs.push_back({first, second, gap});
    }
  }
  return pairs;
}

}  // namespace

// One far point can inflate the spread until separate clusters seem close. So the prototypes must
// also lie within their clusters' root-mean-square radius of each other.
Task<std::optional<CenterPair>> coincidingPrototypes(const Run& run, const Model& model) {
  const std::vector<CenterPair> pairs = closePairs(run.points, model);
  if (pairs.empty()) co_return std::nullopt;
  Evaluator evaluator(run.points, run.method, run.parameters);
  const Weights weights = evaluator.weights(model);
  const Moments moments = co_await momentsOf(weights, model, Moments::Order::first);
  Remarks unused;
  const std::vector<double> squares =
      co_await meanDistances({weights, moments, run.parameters, unused}, model, true);
  for (const CenterPair& pair : pairs) {
    const double first = moments.weights[pair.first];
    const double second = moments.weights[pair.second];
    const double radius =
        std::sqrt((first * squares[pair.first] + second * squares[pair.second]) / (first + second));
    if (pair.distance <= radius) co_return pair;
  }
  co_return std::nullopt;
}

bool canPart(const Points& points, const Model& start) {
  return std::ranges::none_of(closePairs(points, start),
                              [](const CenterPair& pair) { return pair.distance == 0; });
}

Notice coincidingNotice(const Run& run, const Model& start, const Model& end, CenterPair pair) {
  const char* key = "notice.coinciding";
  if (run.method.possibilistic) key = "notice.coinciding-zones";
  if (!run.method.isCompact()) key = "notice.coinciding-shapes";
  if (run.method.isCompact() && !canPart(run.points, start)) key = "notice.coinciding-start";
  return {coincidingCode,
          {key,
           {{"first", ClusterName{end.ids[pair.first]}},
            {"second", ClusterName{end.ids[pair.second]}}}}};
}

}  // namespace clusterlab
