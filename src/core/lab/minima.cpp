#include "core/lab/minima.hpp"

#include "core/coinciding.hpp"
#include "core/lab/matching.hpp"
#include "core/prototypes.hpp"

namespace clusterlab {
namespace {

/// Setting up a run: allocations that the kernels' own reports leave out.
constexpr Work runOverhead{4000};

/// Numbers the clusters in the order of their first rows. Among 100,000 partitions, two share a
/// hash with a chance of 3e-10.
Task<std::uint64_t> partitionHash(const Labels& labels) {
  constexpr int labelBits = 6;
  constexpr int labelsPerWord = 64 / labelBits;
  std::array<std::uint8_t, limits::clusters> numbers{};
  std::uint8_t seen = 0;
  std::uint64_t hash = 0;
  for (const Rows rows : Blocks{static_cast<int>(labels.size())}) {
    for (int first = rows.begin; first < rows.end(); first += labelsPerWord) {
      std::uint64_t word = 0;
      for (int row = first; row < std::min(first + labelsPerWord, rows.end()); ++row) {
        std::uint8_t& number = numbers[labels[row]];
        if (number == 0) number = ++seen;
        word = (word << labelBits) | number;
      }
      hash = Random::mix(hash ^ word);
    }
    co_await Work{std::int64_t{3} * rows.count};
  }
  co_return hash;
}

/// One number for a model, which differs no more between two models than their matched prototypes.
double placeOf(const Points& points, const Model& model) {
  double sum = 0;
  for (int index = 0; index < model.size(); ++index) {
    sum += (anchorOf(points, {model, index}) - points.mean()).norm();
  }
  return sum / model.size();
}

}  // namespace

Ending::Ending(Step step, const Options& options)
    : last(std::move(step)), start(options.start), seed(options.seed) {
  last.assignment = {.basis = last.model};
}

Options Ending::replay(Options options) const {
  options.start = start;
  options.seed = seed;
  return options;
}

std::vector<int> Minima::bestFirst(int most) const {
  std::vector<int> indices;
  for (const auto& [objective, index] : byObjective_) {
    if (std::cmp_equal(indices.size(), most)) break;
    indices.push_back(index);
  }
  return indices;
}

Task<Minima::Search> Minima::search(const Points& points, const Step& last) const {
  if (last.assignment.partition) {
    const std::uint64_t hash = co_await partitionHash(*last.assignment.partition);
    const auto found = byPartition_.find(hash);
    co_return Search{found == byPartition_.end() ? noMinimum : found->second, hash};
  }
  const Model& model = *last.model;
  const double reach = coincidence * points.spread();
  const double place = placeOf(points, model);
  for (auto near = byPlace_.lower_bound(place - reach);
       near != byPlace_.end() && near->first <= place + reach; ++near) {
    if (prototypesMatch(points, model, *all_[near->second].last.model, reach)) {
      co_return Search{near->second};
    }
    co_await distanceWork(points, {0, model.size()}, model.size());
  }
  co_return Search{};
}

Task<int> Minima::find(PointsPtr points, Result result) const {
  if (result.outcome != Outcome::converged) co_return noMinimum;
  co_return (co_await search(*points, result.last)).index;
}

Task<Expected<int>> Minima::record(const Points& points, const Options& options,
                                   const Result& result) {
  co_await Work{runOverhead.amount + points.size()};
  if (result.outcome != Outcome::converged) co_return noMinimum;
  auto [index, partition] = co_await search(points, result.last);
  if (index == noMinimum) {
    index = size();
    const int d = points.dimensions();
    const int valuesEach = result.last.model->has(PrototypeShape::ellipse) ? 2 * d * (d + 1) : d;
    if (index >= limits::values / (options.k * valuesEach)) {
      co_return refuse(ErrorCode::tooLarge, "error.limit.minima", {{"limit", index}});
    }
    all_.push_back({Ending(result.last, options)});
    byObjective_.emplace(result.last.objective(), index);
    if (partition) {
      byPartition_.emplace(*partition, index);
    } else {
      byPlace_.emplace(placeOf(points, *result.last.model), index);
    }
  }
  ++all_[index].count;
  co_return index;
}

Task<Expected<int>> Minima::record(const Points& points, const Options& options,
                                   const Result& result, Series& series) {
  Expected<int> index;
  if (const auto joined = series.trails.joined()) {
    co_await Work{runOverhead};
    index = *joined;
    ++all_[*joined].count;
  } else {
    index = co_await record(points, options, result);
  }
  const bool ended = index && *index != noMinimum;
  series.trails.finish(ended ? std::optional(*index) : std::nullopt, result.last.iteration);
  co_return index;
}

Task<Expected<int>> runInto(Minima& minima, PointsPtr points, const Options& options) {
  const auto result = co_await cluster(points, options);
  if (!result) co_return std::unexpected(result.error());
  co_return co_await minima.record(*points, options, *result);
}

Task<Expected<int>> runInto(Minima& minima, const Points& points, const Options& options,
                            Series& series) {
  const auto result = co_await clusterIn(series, points, options);
  if (!result) co_return std::unexpected(result.error());
  co_return co_await minima.record(points, options, *result, series);
}

}  // namespace clusterlab
