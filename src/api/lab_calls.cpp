#include "api/lab_calls.hpp"

#include <chrono>

#include "api/arguments.hpp"
#include "api/prototype_fields.hpp"
#include "core/input/fields.hpp"
#include "core/input/matrix.hpp"
#include "core/input/options_format.hpp"
#include "core/lab/census.hpp"
#include "core/lab/optimum.hpp"
#include "core/lab/ward.hpp"

namespace clusterlab::api {
namespace {

constexpr double standardStarts = 1000;
/// Over all minima of one census: 200 MB.
constexpr int mostCensusLabels = 50'000'000;
constexpr double standardSeconds = 10;
constexpr double mostSeconds = 1e6;

Value writeMinimum(const RunArguments& run, const Minimum& minimum, int weight, bool withLabels) {
  Value labels;
  if (withLabels) {
    const Result replayed = drain(cluster(run.points, minimum.replay(run.options))).value();
    labels = labelsValue(*run.points, *run.options.method, replayed.last);
  }
  Value::Object fields{{"objective", minimum.objective()},
                       {"count", minimum.count * weight},
                       {"seed", static_cast<double>(minimum.seed)}};
  addPrototypeFields(*minimum.last.model, fields);
  fields.emplace_back("labels", std::move(labels));
  return fields;
}

}  // namespace

Expected<Value> censusCall(const Value& points, const Value& options) {
  const auto run = readRunArguments(points, options, "starts");
  if (!run) return std::unexpected(run.error());
  const Value& asked = options["starts"];
  const auto starts =
      asked.isNull() ? standardStarts : readWholeNumber(asked, "starts", 1, limits::starts);
  if (!starts) return std::unexpected(starts.error());

  Census census;
  const auto done = drain(takeCensus(run->points, run->options, static_cast<int>(*starts), census));
  if (!done) return std::unexpected(done.error());
  // The one run of a start without chance stands for all that were asked for.
  const int weight = static_cast<int>(*starts) / census.planned;
  Value::List minima;
  for (const int index : census.minima.bestFirst()) {
    const bool withLabels = std::cmp_less(minima.size(), mostCensusLabels / run->points->size());
    minima.push_back(writeMinimum(*run, census.minima[index], weight, withLabels));
  }
  Value::Object fields{{"unconverged", census.unconverged * weight}};
  fields.emplace_back("minima", std::move(minima));
  return fields;
}

Expected<Value> optimumCall(const Value& points, const Value& options) {
  using Clock = std::chrono::steady_clock;
  const auto begun = Clock::now();
  const auto data = readSharedPoints(points);
  if (!data) return std::unexpected(data.error());
  constexpr std::array<std::string_view, 2> known{"k", "timeLimit"};
  if (auto keys = checkKeys(options, "options", known); !keys) return std::unexpected(keys.error());
  const auto k = readClusterCount(options["k"]);
  if (!k) return std::unexpected(k.error());
  const Value& asked = options["timeLimit"];
  const auto seconds =
      asked.isNull() ? standardSeconds : readNumber(asked, "timeLimit", 0, mostSeconds);
  if (!seconds) return std::unexpected(seconds.error());

  constexpr std::int64_t slice = 1'000'000;
  const auto deadline = begun + std::chrono::duration<double>(*seconds);
  Optimum optimum;
  Job job(findOptimum(*data, *k, optimum));
  while (!optimum.best || (!optimum.proven && Clock::now() < deadline)) {
    if (!job.advance(slice)) continue;
    if (const auto done = job.takeResult(); !done) return std::unexpected(done.error());
  }
  const Step& best = optimum.best->last;
  return Value::Object{{"objective", best.objective()},
                       {"labels", writeLabels(*best.assignment.partition, *best.model)},
                       {"proven", optimum.proven},
                       {"lowerBound", optimum.lowerBound}};
}

Expected<Value> wardCall(const Value& points) {
  const auto data = readSharedPoints(points);
  if (!data) return std::unexpected(data.error());
  WardTree tree;
  if (auto done = drain(buildWardTree(*data, tree)); !done) return std::unexpected(done.error());
  // As four numbers a merge: JavaScript builds the objects far faster than the bridge would.
  Value::Numbers rows;
  for (const auto& [a, b, increase, size] : tree.merges) {
    rows.insert(rows.end(), {1.0 * a, 1.0 * b, increase, 1.0 * size});
  }
  return Value::Object{{"data", std::move(rows)}, {"dimensions", 4}};
}

}  // namespace clusterlab::api
