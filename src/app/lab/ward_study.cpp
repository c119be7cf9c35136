#include "app/lab/ward_study.hpp"

#include <map>
#include <ranges>

#include "app/plot/hull.hpp"
#include "app/plot/palette.hpp"

namespace clusterlab::app {
namespace {

constexpr int elbowClusters = 10;
constexpr int mostHullPoints = 5000;

WardTreePtr borrowed(const WardTree& tree) { return {WardTreePtr{}, &tree}; }

int sizeOfNode(const WardTree& tree, int node) {
  return node < tree.pointCount ? 1 : tree.merges[node - tree.pointCount].size;
}

Task<Expected<Done>> growTree(PointsPtr points, ColoredTree& colored) {
  if (points->size() == 0) co_return refuse(ErrorCode::tooFewPoints, "error.no-points");
  const WardTree& tree = colored.tree;
  if (auto built = co_await buildWardTree(points, colored.tree); !built) co_return built;
  const int n = tree.pointCount;
  std::vector<int>& ids = colored.ids;
  ids.resize(2 * n - 1);
  for (int index = n - 2; index >= 0; --index) {
    const Merge& merge = tree.merges[index];
    const bool aIsLarger = sizeOfNode(tree, merge.a) >= sizeOfNode(tree, merge.b);
    ids[aIsLarger ? merge.a : merge.b] = ids[n + index];
    ids[aIsLarger ? merge.b : merge.a] = n - 1 - index;
    co_await Work{20};
  }

  const int k = colored.suggested = suggestedClusterCount(tree, elbowClusters);
  const std::vector<int> nodes = co_await nodesAfter(borrowed(tree), n - k);
  const Labels labels = co_await cutTree(borrowed(tree), k);
  std::vector<Label> renamed(k);
  for (int row = 0; row < n; ++row) renamed[ids[nodes[row]]] = labels[row];
  for (int& id : ids) id = id < k ? renamed[id] : id;
  co_return Done{};
}

Task<Done> findParts(const Plane& plane, WardCut& cut) {
  const WardTree& tree = cut.colored->tree;
  const Merge& last = tree.merges[cut.merged - 1];
  const std::vector<int> nodes = co_await nodesAfter(borrowed(tree), cut.merged - 1);
  for (int row = 0; row < plane.size(); ++row) {
    if (nodes[row] != last.a && nodes[row] != last.b) continue;
    WardCut::Part& part = cut.parts[nodes[row] == last.a ? 0 : 1];
    const Place place = plane.placeOf(row);
    ++part.size;
    part.mean = {part.mean.x + (place.x - part.mean.x) / part.size,
                 part.mean.y + (place.y - part.mean.y) / part.size};
  }
  co_return Done{};
}

Task<Expected<Done>> cutAt(Plane plane, WardCut& cut) {
  const WardTree& tree = cut.colored->tree;
  const std::vector<int> nodes = co_await nodesAfter(borrowed(tree), cut.merged);
  for (const Merge& merge : std::span(tree.merges).first(cut.merged))
    cut.objective += merge.increase;
  std::vector<MarkStyle> styles(nodes.size());
  std::map<int, std::vector<Place>> members;
  const bool manyAlone = cut.clusters() > std::min(elbowClusters, cut.merged);
  for (int row = 0; row < plane.size(); ++row) {
    const bool alone = nodes[row] == row;
    const int id = alone && manyAlone ? noLabel : cut.colored->ids[nodes[row]];
    styles[row] = {clusterColor(id), clusterShape(id)};
    if (!alone && plane.size() <= mostHullPoints) members[id].push_back(plane.placeOf(row));
    co_await Work{40};
  }
  cut.styles = std::make_shared<const std::vector<MarkStyle>>(std::move(styles));
  for (auto& [id, places] : members) cut.hulls.emplace_back(id, convexHull(std::move(places)));
  if (cut.merged > 0) co_await findParts(plane, cut);
  co_return Done{};
}

}  // namespace

bool WardStudy::show(const Plane& plane, int merged) {
  const PointsPtr& points = plane.source();
  size_ = points->size();
  const bool changed = tree_.ask(points, [&](ColoredTree& tree) { return growTree(points, tree); });
  if (!tree_.complete()) {
    elbow_.drop();
    return changed;
  }
  const Question question{tree_.latest(), merged, plane.bounds()};
  const bool otherCut = cut_.ask(question, [&](WardCut& cut) {
    cut = {question.colored, merged};
    return cutAt(plane, cut);
  });
  elbow_.ask(points, [&](std::vector<ElbowPoint>& curve) {
    return traceElbow(points, {question.colored, &question.colored->tree}, elbowClusters, curve);
  });
  return changed || otherCut;
}

void WardStudy::drop() {
  tree_.drop();
  cut_.drop();
  elbow_.drop();
}

std::optional<double> WardStudy::progress() const {
  if (tree_.running()) return static_cast<double>(tree_.findings().tree.found) / std::max(size_, 1);
  if (!elbow_.running()) return std::nullopt;
  const auto measured = std::ranges::count_if(
      elbow(), [](const ElbowPoint& point) { return point.silhouette.has_value(); });
  return static_cast<double>(measured) / elbowClusters;
}

std::shared_ptr<const WardCut> WardStudy::cut() const {
  auto latest = cut_.latest();
  return latest && !problem() && latest->colored->tree.pointCount == size_ ? latest : nullptr;
}

}  // namespace clusterlab::app
