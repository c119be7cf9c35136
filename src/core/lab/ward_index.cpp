#include "core/lab/ward_index.hpp"

#include <numeric>
#include <span>

#include "core/simd.hpp"

namespace clusterlab {
namespace {

constexpr double faraway = std::numeric_limits<double>::infinity();

/// Every step rises with its inputs even after rounding, which makes a box's bound safe.
template <class Values>
Values mergeCost(Values squaredGap, double size, Values otherSize) {
  return squaredGap * (otherSize * size / (otherSize + size));
}

/// One of `parts` about equal stretches.
std::span<int> stretchOf(std::vector<int>& all, int part, int parts) {
  const auto border = [&](int index) { return std::int64_t{index} * std::ssize(all) / parts; };
  return {all.data() + border(part), all.data() + border(part + 1)};
}

}  // namespace

WardIndex::WardIndex(const Points& points)
    : points_(&points),
      origin_(points.lowest().cwiseMax(0.0).cwiseMin(points.highest())),
      // Boxes rule out less in more dimensions, where scanning long leaves is cheaper.
      leafSlots_(points.dimensions() <= 4   ? 16
                 : points.dimensions() <= 8 ? 64
                                            : 256),
      alive_(points.size()),
      slots_(points.size()),
      clusters_(points.size()),
      sizes_(points.size(), 1) {
  std::iota(slots_.begin(), slots_.end(), 0);
  clusters_ = slots_;
}

double WardIndex::coordinate(int cluster, int column) const {
  return nodes_.empty() ? (*points_)(cluster, column) - origin_[column]
                        : means_(slots_[cluster], column);
}

/// Halves the clusters along their widest column, level by level, down to the leaves.
Task<Done> WardIndex::arrange(std::vector<int>& clusters, int leafCount) const {
  constexpr std::size_t samples = 64;
  for (int parts = 1; parts < leafCount; parts *= 2) {
    for (int part = 0; part < parts; ++part) {
      const std::span<int> members = stretchOf(clusters, part, parts);
      std::pair<double, int> widest{-1, 0};
      for (int column = 0; column < points_->dimensions(); ++column) {
        double low = faraway;
        double high = -faraway;
        for (std::size_t i = 0; i < members.size(); i += 1 + members.size() / samples) {
          low = std::min(low, coordinate(members[i], column));
          high = std::max(high, coordinate(members[i], column));
        }
        widest = std::max(widest, {high - low, column});
      }
      co_await Work{std::int64_t{4} * points_->dimensions() * std::int64_t{samples}};
      const double* values =
          nodes_.empty() ? points_->column(widest.second) : means_.col(widest.second).data();
      const auto half = std::ssize(stretchOf(clusters, 2 * part, 2 * parts));
      std::ranges::nth_element(members, members.begin() + half, {},
                               [&](int cluster) { return values[slots_[cluster]]; });
      co_await Work{20 * std::ssize(members)};
    }
  }
  co_return Done{};
}

Task<Done> WardIndex::rebuild() {
  const int d = points_->dimensions();
  std::vector<int> living = clusters_;
  std::erase(living, vacant);
  int leafCount = 1;
  while (leafCount * leafSlots_ < alive_) leafCount *= 2;
  co_await Work{4 * std::ssize(clusters_)};
  co_await arrange(living, leafCount);

  const int slotCount = leafCount * leafSlots_;
  Eigen::MatrixXd means(slotCount, d);
  std::vector<double> sizes(slotCount, 1);
  std::vector<int> clusters(slotCount, vacant);
  for (int leaf = 0; leaf < leafCount; ++leaf) {
    int slot = leaf * leafSlots_;
    means.middleRows(slot, leafSlots_).setConstant(faraway);
    for (const int cluster : stretchOf(living, leaf, leafCount)) {
      for (int column = 0; column < d; ++column) means(slot, column) = coordinate(cluster, column);
      sizes[slot] = sizes_[slots_[cluster]];
      clusters[slot] = cluster;
      slots_[cluster] = slot++;
    }
    co_await Work{std::int64_t{8} * leafSlots_ * d};
  }
  means_ = std::move(means);
  sizes_ = std::move(sizes);
  clusters_ = std::move(clusters);
  leafCount_ = leafCount;
  aliveAtBuild_ = alive_;

  nodes_.resize(std::size_t{2} * leafCount);
  lows_.resize(2 * leafCount, d);
  highs_.resize(2 * leafCount, d);
  for (int node = 2 * leafCount - 1; node >= root; --node) {
    refit(node);
    co_await Work{std::int64_t{2} * leafSlots_ * d};
  }
  co_return Done{};
}

void WardIndex::refit(int node) {
  if (node < leafCount_) {
    const int left = 2 * node;
    lows_.row(node) = lows_.row(left).cwiseMin(lows_.row(left + 1));
    highs_.row(node) = highs_.row(left).cwiseMax(highs_.row(left + 1));
    nodes_[node] = {std::min(nodes_[left].smallestSize, nodes_[left + 1].smallestSize),
                    std::min(nodes_[left].firstCluster, nodes_[left + 1].firstCluster)};
    return;
  }
  Node summary;
  lows_.row(node).setConstant(faraway);
  highs_.row(node).setConstant(-faraway);
  const int first = (node - leafCount_) * leafSlots_;
  for (int slot = first; slot < first + leafSlots_ && clusters_[slot] != vacant; ++slot) {
    lows_.row(node) = lows_.row(node).cwiseMin(means_.row(slot));
    highs_.row(node) = highs_.row(node).cwiseMax(means_.row(slot));
    summary = {std::min(summary.smallestSize, sizes_[slot]),
               std::min(summary.firstCluster, clusters_[slot])};
  }
  nodes_[node] = summary;
}

double WardIndex::increase(int first, int second) const {
  double gap = 0;
  for (int column = 0; column < means_.cols(); ++column) {
    const double difference = coordinate(first, column) - coordinate(second, column);
    gap += difference * difference;
  }
  return mergeCost(gap, sizes_[slots_[first]], sizes_[slots_[second]]);
}

WardIndex::Visit WardIndex::visitOf(int node, double size) const {
  const auto [smallestSize, firstCluster] = nodes_[node];
  if (firstCluster == vacant) return {node, {}};
  double gap = 0;
  for (int column = 0; column < query_.size(); ++column) {
    const double value = query_[column];
    const double difference =
        value - std::min(std::max(value, lows_(node, column)), highs_(node, column));
    gap += difference * difference;
  }
  return {node, {mergeCost(gap, size, smallestSize), firstCluster}};
}

void WardIndex::scan(int leaf, int cluster, Offer& best) const {
  const double size = sizes_[slots_[cluster]];
  const int end = (leaf + 1) * leafSlots_;
  for (int first = leaf * leafSlots_; first < end && clusters_[first] != vacant;
       first += tileRows) {
    Tile gaps;
    gaps.fill(Lanes(0));
    for (int column = 0; column < query_.size(); ++column) {
      const double* values = &means_.coeffRef(first, column);
      for (int i = 0; i < tileVectors; ++i) {
        const Lanes difference = loadLanes(values + i * laneCount) - query_[column];
        gaps[i] += difference * difference;
      }
    }
    for (int i = 0; i < tileVectors; ++i) {
      const int slot = first + i * laneCount;
      const Lanes costs = mergeCost(gaps[i], size, loadLanes(&sizes_[slot]));
      if (!xsimd::any(costs <= Lanes(best.increase))) continue;
      for (int lane = 0; lane < laneCount; ++lane) {
        const Offer offer{costs.get(lane), clusters_[slot + lane]};
        if (offer.cluster != cluster && offer < best) best = offer;
      }
    }
  }
}

Task<int> WardIndex::nearest(int cluster, int preferred) {
  const std::int64_t d = points_->dimensions();
  const double size = sizes_[slots_[cluster]];
  query_ = means_.row(slots_[cluster]);
  Offer best = preferred == none ? Offer{} : Offer{increase(cluster, preferred), none};
  pending_.assign(1, {});
  while (!pending_.empty()) {
    const Visit visit = pending_.back();
    pending_.pop_back();
    if (!(visit.bound < best)) continue;
    if (visit.node >= leafCount_) {
      scan(visit.node - leafCount_, cluster, best);
      co_await Work{leafSlots_ * (d + 3)};
      continue;
    }
    Visit nearer = visitOf(2 * visit.node, size);
    Visit farther = visitOf(2 * visit.node + 1, size);
    if (farther.bound < nearer.bound) std::swap(nearer, farther);
    if (farther.bound < best) pending_.push_back(farther);
    pending_.push_back(nearer);
    co_await Work{30 + 6 * d};
  }
  co_return best.cluster == none ? preferred : best.cluster;
}

Work WardIndex::merge(int removed, int kept) {
  // The merged mean lies nearer the larger part, so its leaf's box grows least.
  int stays = slots_[kept];
  int freed = slots_[removed];
  if (sizes_[freed] > sizes_[stays]) std::swap(stays, freed);
  sizes_[stays] += sizes_[freed];
  means_.row(stays) += (means_.row(freed) - means_.row(stays)) * (sizes_[freed] / sizes_[stays]);
  clusters_[stays] = kept;
  slots_[kept] = stays;
  --alive_;

  // A leaf's clusters stay at its front.
  int last = freed;
  while ((last + 1) % leafSlots_ != 0 && clusters_[last + 1] != vacant) ++last;
  if (last != freed) {
    means_.row(freed) = means_.row(last);
    sizes_[freed] = sizes_[last];
    clusters_[freed] = clusters_[last];
    slots_[clusters_[freed]] = freed;
  }
  means_.row(last).setConstant(faraway);
  clusters_[last] = vacant;

  int one = leafCount_ + stays / leafSlots_;
  int other = leafCount_ + freed / leafSlots_;
  for (; one >= root; one /= 2, other /= 2) {
    refit(one);
    if (other != one) refit(other);
  }
  return {std::int64_t{4} * (leafSlots_ + 32) * points_->dimensions()};
}

}  // namespace clusterlab
