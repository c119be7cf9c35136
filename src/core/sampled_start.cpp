#include "core/sampled_start.hpp"

#include <cmath>

namespace clusterlab {
namespace {

constexpr int candidatesPerCluster = 60;
constexpr int sampledPerCluster = 100;
constexpr int mostSampled = 1000;
constexpr int mostSwapRounds = 5;

struct Candidate {
  Model model;
  /// To each point of the sample. They are not squared, so that stray points count for less.
  std::vector<double> distances;
};

Points sampleOf(const Points& points, int size, Random& random) {
  if (points.size() <= size) return points;
  Matrix rows(size, points.dimensions());
  for (auto row : rows.rowwise()) row = points.row(random.below(points.size()));
  return Points(rows);
}

/// A random row, then others that are each the nearest to it of `tries` random rows.
Matrix neighbouringRows(const Points& sample, int count, int tries, Random& random) {
  Matrix rows(count, sample.dimensions());
  rows.row(0) = sample.row(random.below(sample.size()));
  for (int taken = 1; taken < count; ++taken) {
    int nearest = 0;
    double least = HUGE_VAL;
    for (int i = 0; i < tries; ++i) {
      const int row = random.below(sample.size());
      const double distance = squaredDistance(sample, row, rows.data());
      if (i > 0 && (distance == 0 || distance >= least)) continue;
      nearest = row;
      least = distance > 0 ? distance : HUGE_VAL;
    }
    rows.row(taken) = sample.row(nearest);
  }
  return rows;
}

Task<Candidate> candidateThrough(Matrix few, const Points& sample, SampledShape shape) {
  Model model = co_await shape.through(std::move(few));
  Candidate candidate{std::move(model), std::vector<double>(sample.size())};
  Block squares;
  for (const Rows rows : sample.blocks()) {
    shape.measure(sample, rows, candidate.model, squares);
    const double* square = squares.data();
    double* const distances = &candidate.distances[rows.begin];
    for (int i = 0; i < rows.count; ++i) distances[i] = std::sqrt(square[i]);
    co_await distanceWork(sample, rows, 8);
  }
  co_return candidate;
}

/// The best candidate for `chosen[slot]`, given the others. The one that is there wins a tie.
Task<int> bestForSlot(const std::vector<Candidate>& pool, const std::vector<int>& chosen,
                      int slot) {
  const auto size = static_cast<int>(pool.front().distances.size());
  std::vector<double> buffer(size, HUGE_VAL);
  double* const others = buffer.data();
  for (int other = 0; std::cmp_less(other, chosen.size()); ++other) {
    if (other == slot) continue;
    const double* distances = pool[chosen[other]].distances.data();
    for (int i = 0; i < size; ++i) others[i] = std::min(others[i], distances[i]);
  }
  const auto costWith = [&](int candidate) {
    const double* own = pool[candidate].distances.data();
    double sum = 0;
    for (int i = 0; i < size; ++i) sum += own[i] < others[i] ? own[i] : others[i];
    return sum;
  };
  int best = chosen[slot];
  double least = costWith(best);
  for (int candidate = 0; std::cmp_less(candidate, pool.size()); ++candidate) {
    if (const double cost = costWith(candidate); cost < least) {
      best = candidate;
      least = cost;
    }
    co_await Work{std::int64_t{2} * size};
  }
  co_return best;
}

/// Adds the best candidate k times, then swaps one at a time while that helps.
Task<std::vector<int>> chooseFrom(const std::vector<Candidate>& pool, int k) {
  std::vector<int> chosen;
  for (int slot = 0; slot < k; ++slot) {
    chosen.push_back(slot);
    chosen[slot] = co_await bestForSlot(pool, chosen, slot);
  }
  std::vector<int> before;
  for (int round = 0; round < mostSwapRounds && chosen != before; ++round) {
    before = chosen;
    for (int slot = 0; slot < k; ++slot) chosen[slot] = co_await bestForSlot(pool, chosen, slot);
  }
  co_return chosen;
}

}  // namespace

Task<Expected<Start>> sampledStart(const Points& points, int k, Random random, SampledShape shape) {
  const Points sample = sampleOf(points, std::min(sampledPerCluster * k, mostSampled), random);
  std::vector<Candidate> pool;
  for (int index = 0; index < candidatesPerCluster * k; ++index) {
    // Near points more often share a cluster, and far ones decide its shape better: try both.
    const int tries = 1 + index % (2 * k);
    Matrix few = neighbouringRows(sample, shape.pointsNeeded, tries, random);
    pool.push_back(co_await candidateThrough(std::move(few), sample, shape));
  }
  const std::vector<int> chosen = co_await chooseFrom(pool, k);
  Model start(Matrix(k, points.dimensions()));
  for (int index = 0; index < k; ++index) {
    const Model& one = pool[chosen[index]].model;
    start.centers.row(index) = one.centers;
    start.radii.insert(start.radii.end(), one.radii.begin(), one.radii.end());
    start.lines.insert(start.lines.end(), one.lines.begin(), one.lines.end());
  }
  co_return std::make_shared<const Model>(std::move(start));
}

}  // namespace clusterlab
