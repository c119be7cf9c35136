#include "core/lloyd.hpp"

#include <algorithm>

#include "core/empty_clusters.hpp"

namespace clusterlab {
namespace {

/// Returns how many labels changed.
Task<int> assignToNearest(Partition& partition, const Model& model) {
  const Points& points = partition.points();
  int changed = 0;
  Nearest nearest;
  for (const Rows rows : points.blocks()) {
    findNearest(points, rows, model, nearest);
    const int moved = partition.relabel(rows, nearest.ids.data());
    changed += moved;
    co_await Work{distanceWork(points, rows, model.size()).amount +
                  distanceWork(points, {0, moved}, 8).amount};
  }
  co_return changed;
}

/// Treats the empty clusters of `next`, and says so in `assigned`, the step that emptied them.
Task<Moves> repair(Partition& partition, Model& next, EmptyCluster policy, Labels& alreadyEmpty,
                   Step& assigned) {
  const Labels empty = emptyClusters(partition, next);
  Moves moves;
  if (policy == EmptyCluster::relocate) moves = co_await relocateInto(empty, partition, next);
  for (std::size_t i = 0; i < empty.size(); ++i) {
    if (policy == EmptyCluster::keep && std::ranges::contains(alreadyEmpty, empty[i])) continue;
    if (policy == EmptyCluster::drop) next.remove(empty[i]);
    const std::string_view choice = parameter::emptyClusterChoices[std::to_underlying(policy)];
    Message message{"notice.empty." + std::string(choice), {{"cluster", ClusterName{empty[i]}}}};
    if (!moves.empty()) message.arguments.push_back({"point", PointName{moves[i].row}});
    assigned.notices.push_back({"empty-cluster", std::move(message)});
  }
  alreadyEmpty = empty;
  co_return moves;
}

}  // namespace

Partition takePartition(const Points& points, Opening& opening) {
  return opening.partition ? std::move(*opening.partition)
                           : Partition(points, opening.model->ids.back() + 1);
}

Task<bool> lloydPass(Run& run, Partition& partition, Step& step, Labels& alreadyEmpty) {
  step = {Phase::assign, step.iteration, step.model, {.basis = step.model}};
  const bool converged = co_await assignToNearest(partition, *step.model) == 0;
  if (run.observed()) step.costs = co_await partition.costs(*step.model);
  if (!converged) {
    const auto policy = static_cast<EmptyCluster>(run.parameters[parameter::emptyCluster]);
    Model next = *step.model;
    Moves moves = co_await repair(partition, next, policy, alreadyEmpty, step);
    run.report(step);
    const auto means = std::make_shared<const Model>(co_await partition.means(std::move(next)));
    step = {Phase::update, step.iteration, means, {.basis = step.model, .moves = std::move(moves)}};
    if (run.observed()) step.costs = co_await partition.costs(*means);
  }
  run.report(step);
  co_return converged;
}

Task<Result> lloyd(Run& run, Opening opening) {
  co_await run.begin(opening);
  Partition partition = takePartition(run.points, opening);
  Labels alreadyEmpty;
  Step step{.model = opening.model};
  bool converged = false;
  while (!converged && step.iteration < run.iterationLimit()) {
    ++step.iteration;
    converged = co_await lloydPass(run, partition, step, alreadyEmpty);
  }
  if (!run.observed()) step.costs = co_await partition.costs(*step.model);
  step.assignment = {.partition = std::make_shared<const Labels>(partition.labels())};
  co_return run.finish(std::move(step), converged ? Outcome::converged : Outcome::iterationLimit);
}

}  // namespace clusterlab
