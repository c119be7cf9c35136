#include "core/lab/ward.hpp"

#include <numeric>
#include <queue>

#include "core/lab/ward_index.hpp"
#include "core/opening.hpp"

namespace clusterlab {
namespace {

/// Between clusters as WardIndex names them.
struct FoundMerge {
  double increase = 0;
  int serial = 0;
  int removed = 0;
  int kept = 0;
  auto operator<=>(const FoundMerge&) const = default;
};

/// A heap sorts a little at a time.
using MergeQueue = std::priority_queue<FoundMerge, std::vector<FoundMerge>, std::greater<>>;

Task<MergeQueue> findMerges(const Points& points, int& found) {
  WardIndex index(points);
  MergeQueue queue;
  std::vector<int> chain;
  std::vector<bool> inChain(points.size());
  std::vector<double> heights(points.size());
  while (found < points.size() - 1) {
    if (index.stale()) co_await index.rebuild();
    if (chain.empty()) chain.push_back(index.firstCluster());
    const int top = chain.back();
    inChain[top] = true;
    const int previous = chain.size() > 1 ? chain[chain.size() - 2] : WardIndex::none;
    const int nearest = co_await index.nearest(top, previous);
    // Only rounding can lead further back into the chain than to `previous`.
    if (!inChain[nearest]) {
      chain.push_back(nearest);
      continue;
    }
    chain.resize(chain.size() - 2);
    inChain[top] = inChain[previous] = false;
    const auto [removed, kept] = std::minmax(top, previous);
    // Nor may rounding put a merge before those of its parts.
    heights[kept] = std::max({index.increase(removed, kept), heights[removed], heights[kept]});
    queue.push({heights[kept], found++, removed, kept});
    co_await index.merge(removed, kept);
  }
  co_return queue;
}

Task<std::vector<Merge>> numberMerges(MergeQueue queue, int n) {
  std::vector<int> nodes(n);
  std::iota(nodes.begin(), nodes.end(), 0);
  std::vector<int> sizes(n, 1);
  std::vector<Merge> merges;
  merges.reserve(queue.size());
  for (; !queue.empty(); queue.pop()) {
    const auto [increase, serial, removed, kept] = queue.top();
    const auto [a, b] = std::minmax(nodes[removed], nodes[kept]);
    sizes[kept] += sizes[removed];
    merges.push_back({a, b, increase, sizes[kept]});
    nodes[kept] = n + static_cast<int>(merges.size()) - 1;
    co_await Work{400};
  }
  co_return merges;
}

}  // namespace

Task<Expected<Done>> buildWardTree(PointsPtr points, WardTree& tree) {
  tree = {.pointCount = points->size()};
  if (const int limit = limits::wardPoints(points->dimensions()); points->size() > limit) {
    co_return refuse(ErrorCode::tooLarge, "error.limit.ward",
                     {{"found", points->size()}, {"limit", limit}});
  }
  if (auto runnable = co_await checkRunnable(*points, {.k = 1}); !runnable) {
    co_return std::unexpected(runnable.error());
  }
  tree.merges = co_await numberMerges(co_await findMerges(*points, tree.found), points->size());
  co_return Done{};
}

}  // namespace clusterlab
