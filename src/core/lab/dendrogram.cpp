#include "core/lab/dendrogram.hpp"

#include <numeric>

namespace clusterlab {

Task<std::vector<int>> nodesAfter(WardTreePtr tree, int mergeCount) {
  const int n = tree->pointCount;
  std::vector<int> tops(n + mergeCount);
  std::iota(tops.begin(), tops.end(), 0);
  for (int index = mergeCount - 1; index >= 0; --index) {
    const Merge& merge = tree->merges[index];
    tops[merge.a] = tops[merge.b] = tops[n + index];
    co_await Work{12};
  }
  tops.resize(n);
  co_return tops;
}

Task<Labels> cutTree(WardTreePtr tree, int k) {
  const int n = tree->pointCount;
  const std::vector<int> nodes = co_await nodesAfter(tree, n - k);
  Labels ofNode(std::size_t{2} * n, noLabel);
  Labels labels(n);
  Label next = 0;
  for (int row = 0; row < n; ++row) {
    Label& label = ofNode[nodes[row]];
    if (label == noLabel) label = next++;
    labels[row] = label;
    co_await Work{4};
  }
  co_return labels;
}

Task<std::vector<int>> leafOrder(WardTreePtr tree) {
  const int n = tree->pointCount;
  std::vector<int> order;
  order.reserve(n);
  for (std::vector<int> pending{2 * n - 2}; !pending.empty();) {
    const int node = pending.back();
    pending.pop_back();
    if (node < n) {
      order.push_back(node);
    } else {
      pending.push_back(tree->merges[node - n].b);
      pending.push_back(tree->merges[node - n].a);
    }
    co_await Work{20};
  }
  co_return order;
}

int suggestedClusterCount(const WardTree& tree, int most) {
  const int n = tree.pointCount;
  int suggested = 1;
  double steepest = 0;
  for (int k = 2; k < n && k <= std::min(most, std::max(2, n / 2)); ++k) {
    const double next = tree.merges[n - k].increase;
    const double before = tree.merges[n - k - 1].increase;
    if (before == 0) return next > 0 ? k : suggested;
    if (next / before <= steepest) continue;
    steepest = next / before;
    suggested = k;
  }
  return suggested;
}

}  // namespace clusterlab
