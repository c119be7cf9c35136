#include "core/hartigan.hpp"

#include "core/lloyd.hpp"

namespace clusterlab {
namespace {

/// How far a squared distance can be off because the centre was rounded. Far from the origin this
/// is more than `leastRelativeGain` allows for.
double roundingOf(double distance, const Model& model, int index) {
  return 2 * std::numeric_limits<double>::epsilon() * model.centers.row(index).norm() *
         std::sqrt(distance);
}

class Sweeper {
 public:
  /// `model` holds the means of `partition`.
  Sweeper(Run& run, Partition& partition, ModelPtr model)
      : run_(&run), partition_(&partition), means_(*model), shown_(std::move(model)) {
    if (run.observed()) first_ = std::make_shared<const Labels>(partition.labels());
  }

  /// Whether any point moved.
  Task<bool> sweep(int iteration) {
    const Points& points = run_->points;
    const bool singleSteps = run_->observed() && points.size() <= mostPointsForSingleSteps;
    const Work effort = transferWork(points, means_);
    int moved = 0;
    for (int row = 0; row < points.size(); ++row) {
      co_await effort;
      const auto transfer = bestTransfer(*partition_, means_, row);
      if (!transfer) continue;
      partition_->move(row, transfer->to);
      co_await partition_->center(means_);
      ++moved;
      if (run_->observed()) log_->add(row, transfer->to);
      if (singleSteps) co_await report(iteration, 1, transfer);
      co_await Work{100 + 4 * effort.amount};
    }
    if (run_->observed() && (!singleSteps || moved == 0)) co_await report(iteration, moved, {});
    co_return moved > 0;
  }

  /// The state as it is now.
  Task<Step> step(Phase phase, int iteration) {
    auto costs = co_await partition_->costs(means_);
    co_return Step{phase,
                   iteration,
                   std::make_shared<const Model>(means_),
                   {.partition = first_, .log = log_, .logged = log_->size()},
                   std::move(costs)};
  }

 private:
  Task<Done> report(int iteration, int moved, std::optional<Transfer> transfer) {
    Step updated = co_await step(Phase::update, iteration);
    updated.transfers = {moved, transfer};
    Step assigned = updated;
    assigned.phase = Phase::assign;
    assigned.model = std::exchange(shown_, updated.model);
    run_->report(assigned);
    if (moved > 0) run_->report(updated);
    co_return Done{};
  }

  Run* run_;
  Partition* partition_;
  Model means_;
  ModelPtr shown_;
  LabelsPtr first_;
  std::shared_ptr<MoveLog> log_ = std::make_shared<MoveLog>();
};

}  // namespace

std::optional<Transfer> bestTransfer(const Partition& partition, const Model& model, int row) {
  const Label from = partition.labels()[row];
  Transfer best{.row = row, .from = from, .fromSize = partition.sizeOf(from)};
  if (best.fromSize == 1) return std::nullopt;
  best.fromDistance = squaredDistance(partition.points(), row, model.center(model.indexOf(from)));
  const double hopeless = best.gain() * (1 + distanceDoubt);
  double leastLoss = std::numeric_limits<double>::infinity();
  for (int index = 0; index < model.size(); ++index) {
    const Label id = model.ids[index];
    const int size = partition.sizeOf(id);
    const double distance = squaredDistance(partition.points(), row, model.center(index));
    // Most points have no target, and this finds that out without a division.
    if (size * distance > (size + 1) * hopeless || id == from) continue;
    if (const double loss = Transfer::lossAt(size, distance); loss < leastLoss) {
      leastLoss = loss;
      best.to = id;
      best.toSize = size;
      best.toDistance = distance;
    }
  }
  if (leastLoss >= best.gain()) return std::nullopt;
  const double doubt = leastRelativeGain * best.gain() +
                       roundingOf(best.gain(), model, model.indexOf(from)) +
                       roundingOf(leastLoss, model, model.indexOf(best.to));
  if (best.saving() <= doubt) return std::nullopt;
  return best;
}

Task<Result> hartigan(Run& run, Opening opening) {
  co_await run.begin(opening);
  Partition partition = takePartition(run.points, opening);
  Step last{.model = opening.model};
  if (std::ranges::contains(partition.labels(), noLabel)) {
    Labels alreadyEmpty;
    co_await lloydPass(run, partition, last, alreadyEmpty);
  }
  Sweeper sweeper(run, partition, last.model);
  int iteration = 0;
  bool moved = true;
  while (moved && iteration < run.iterationLimit()) moved = co_await sweeper.sweep(++iteration);

  last = co_await sweeper.step(moved ? Phase::update : Phase::assign, iteration);
  last.assignment = {.partition = std::make_shared<const Labels>(partition.labels())};
  if (!moved) last.transfers.emplace();
  co_return run.finish(std::move(last), moved ? Outcome::iterationLimit : Outcome::converged);
}

}  // namespace clusterlab
