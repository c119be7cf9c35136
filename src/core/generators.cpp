#include "core/generators.hpp"

#include <algorithm>
#include <array>

namespace clusterlab {
namespace {

using Place = Eigen::RowVector2d;

Place onCircle(double angle) { return {std::cos(angle), std::sin(angle)}; }

Place normalOffset(Random& random) {
  const double x = random.normal();
  return {x, random.normal()};
}

Place uniformPlace(Random& random, double low, double high) {
  const double x = random.uniform(low, high);
  return {x, random.uniform(low, high)};
}

int groupCount(const GroupLayout& layout) { return static_cast<int>(layout.places.size()); }

/// Each place is the loneliest of a few candidates: groups lie apart, but not on a grid.
GroupLayout layOut(int groups, Random& random) {
  constexpr int candidates = 12;
  GroupLayout layout{.places = {}, .room = 26, .direction = random.angle()};
  while (groupCount(layout) < groups) {
    Place best;
    double bestGap = -1;
    for (int i = 0; i < candidates; ++i) {
      const Place place = uniformPlace(random, 12, 88);
      double gap = 200;
      for (const Place& other : layout.places) gap = std::min(gap, (place - other).norm());
      if (gap <= bestGap) continue;
      best = place;
      bestGap = gap;
    }
    layout.places.push_back(best);
    layout.room = std::min(layout.room, bestGap / 2);
  }
  return layout;
}

Place blobPoint(int row, const GroupLayout& layout, Random& random) {
  return layout.places[row % groupCount(layout)] + normalOffset(random) * layout.room / 3;
}

Place unequalPoint(int row, const GroupLayout& layout, Random& random) {
  constexpr int largeShare = 8;  // times a small group's
  const int group = std::max(0, row % (groupCount(layout) - 1 + largeShare) - (largeShare - 1));
  return layout.places[group] + normalOffset(random) * layout.room * (group == 0 ? 0.55 : 0.12);
}

Place elongatedPoint(int row, const GroupLayout& layout, Random& random) {
  const int groups = groupCount(layout);
  const double gap = 56.0 / std::max(groups, 3);
  const Place offset = normalOffset(random);
  const double across = (row % groups - (groups - 1) / 2.0 + offset.y() / 9) * gap;
  const Place along = onCircle(layout.direction);
  return Place(50, 50) + along * offset.x() * 19 + Place(-along.y(), along.x()) * across;
}

Place ringPoint(int row, const GroupLayout& layout, Random& random) {
  const int groups = groupCount(layout);
  const double gap = 46 / (groups - 0.4);
  const double radius = (row % groups + 0.6 + random.normal() / 20) * gap;
  return Place(50, 50) + onCircle(random.angle()) * radius;
}

Place uniformPoint(int /*row*/, const GroupLayout& /*layout*/, Random& random) {
  return uniformPlace(random, 0, 100);
}

Place pointOrOutlier(int row, const GroupLayout& layout, Random& random) {
  if (row % 40 != 9) return blobPoint(row, layout, random);
  const double distance = random.uniform(80, 130);
  return Place(50, 50) + onCircle(random.angle()) * distance;
}

constexpr Generator blobs{"blobs", 4, blobPoint};
constexpr Generator unequal{"unequal", 3, unequalPoint};
constexpr Generator elongated{"elongated", 3, elongatedPoint};
constexpr Generator rings{"rings", 2, ringPoint};
constexpr Generator uniform{"uniform", 0, uniformPoint};
constexpr Generator outliers{"outliers", 3, pointOrOutlier};

}  // namespace

std::span<const Generator* const> generators() {
  static constexpr std::array table{&blobs, &unequal, &elongated, &rings, &uniform, &outliers};
  return table;
}

Task<Matrix> generate(const Generator& generator, int size, int groups, Seed seed) {
  Random random(seed);
  const GroupLayout layout = layOut(groups, random);
  Matrix points(size, 2);
  for (const Rows rows : Blocks{size}) {
    for (int row = rows.begin; row < rows.end(); ++row) {
      // Adding zero turns -0 into 0, which JSON could not keep.
      points.row(row) = (generator.draw(row, layout, random) * 100).array().rint() / 100 + 0.0;
    }
    co_await Work{std::int64_t{200} * rows.count};
  }
  co_return points;
}

}  // namespace clusterlab
