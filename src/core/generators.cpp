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

int groupInTurn(int row, int groups) { return row % groups; }

int noGroup(int /*row*/, int /*groups*/) { return noLabel; }

/// One row in `Period` is a stray point.
template <int Period>
int groupOrStray(int row, int groups) {
  return row % Period == 9 ? noLabel : row % groups;
}

Place blobPoint(int row, const GroupLayout& layout, Random& random) {
  return layout.places[row % groupCount(layout)] + normalOffset(random) * layout.room / 3;
}

int unequalGroup(int row, int groups) {
  constexpr int largeShare = 8;  // times a small group's
  return std::max(0, row % (groups - 1 + largeShare) - (largeShare - 1));
}

Place unequalPoint(int row, const GroupLayout& layout, Random& random) {
  const int group = unequalGroup(row, groupCount(layout));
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

constexpr auto groupOrOutlier = groupOrStray<40>;

Place pointOrOutlier(int row, const GroupLayout& layout, Random& random) {
  if (groupOrOutlier(row, 1) != noLabel) return blobPoint(row, layout, random);
  const double distance = random.uniform(80, 130);
  return Place(50, 50) + onCircle(random.angle()) * distance;
}

/// The lines pass the middle at a distance, so that each pair crosses in a place of its own.
Place crossingLinePoint(int row, const GroupLayout& layout, Random& random) {
  const int groups = groupCount(layout);
  const int group = row % groups;
  const Place along = onCircle(layout.direction + std::numbers::pi * group / groups);
  const double across = (group % 2 == 0 ? 8 : -8) + random.normal();
  return Place(50, 50) + along * random.uniform(-46, 46) + Place(-along.y(), along.x()) * across;
}

Place crossingRingPoint(int row, const GroupLayout& layout, Random& random) {
  const int groups = groupCount(layout);
  const int group = row % groups;
  const double radius = (group % 2 == 0 ? 29 : 23) + random.normal();
  const Place toCenter = onCircle(layout.direction + 2 * std::numbers::pi * group / groups);
  return Place(50, 50) + toCenter * 18 + onCircle(random.angle()) * radius;
}

/// Strews a point over the whole square once in `Period` rows. A prime above `mostGroups` takes
/// from all groups alike.
template <auto Draw, int Period>
constexpr Generator withNoise(std::string_view id, int groups) {
  return {id, groups,
          [](int row, const GroupLayout& layout, Random& random) {
            return (groupOrStray<Period>(row, 1) == noLabel ? uniformPoint : Draw)(row, layout,
                                                                                   random);
          },
          groupOrStray<Period>};
}

constexpr Generator blobs{"blobs", 4, blobPoint, groupInTurn};
constexpr Generator unequal{"unequal", 3, unequalPoint, unequalGroup};
constexpr Generator elongated{"elongated", 3, elongatedPoint, groupInTurn};
constexpr Generator rings{"rings", 2, ringPoint, groupInTurn};
constexpr Generator uniform{"uniform", 0, uniformPoint, noGroup};
constexpr Generator outliers{"outliers", 3, pointOrOutlier, groupOrOutlier};
constexpr Generator crossingLines = withNoise<crossingLinePoint, 19>("crossing-lines", 3);
constexpr Generator crossingRings = withNoise<crossingRingPoint, 19>("crossing-rings", 2);
constexpr Generator noisy = withNoise<blobPoint, 11>("noisy", 3);

}  // namespace

std::span<const Generator* const> generators() {
  static constexpr std::array table{&blobs,    &unequal,       &elongated,     &rings, &uniform,
                                    &outliers, &crossingLines, &crossingRings, &noisy};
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

Labels generatingGroups(const Generator& generator, int size, int groups) {
  Labels labels(size);
  for (int row = 0; row < size; ++row)
    labels[row] = static_cast<Label>(generator.groupOf(row, groups));
  return labels;
}

}  // namespace clusterlab
