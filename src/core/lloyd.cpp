#include "core/lloyd.hpp"

#include <algorithm>

#include "core/empty_clusters.hpp"

namespace clusterlab {
namespace {

/// Treats the empty clusters of `next`, and says so in `assigned`, the step that emptied them.
Task<Moves> repair(const Labels& empty, Partition& partition, Model& next, EmptyCluster policy,
                   const Labels& alreadyEmpty, Step& assigned) {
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
  co_return moves;
}

}  // namespace

Partition takePartition(const Points& points, Opening& opening) {
  return opening.partition ? std::move(*opening.partition)
                           : Partition(points, opening.model->ids.back() + 1);
}

Task<bool> lloydPass(Run& run, Partition& partition, Step& step, Labels& alreadyEmpty) {
  // The step is changed in place: on a few hundred points, building it anew shows in the time.
  step.phase = Phase::assign;
  step.assignment.basis = step.model;
  step.assignment.moves.clear();
  const bool quiet = co_await run.assigner.assign(partition, *step.model) == 0;
  if (run.observed()) step.costs = co_await partition.costs(*step.model);
  if (quiet) {
    run.report(step);
    co_return true;
  }

  auto next = std::make_shared<Model>(*step.model);
  Labels empty = emptyClusters(partition, *next);
  Moves moves;
  if (!empty.empty()) {
    const auto policy = static_cast<EmptyCluster>(run.parameters[parameter::emptyCluster]);
    moves = co_await repair(empty, partition, *next, policy, alreadyEmpty, step);
  }
  alreadyEmpty = std::move(empty);
  run.report(step);

  co_await partition.center(*next);
  // Between points so close that their squared distance underflows, a repair only undoes the
  // assignment, and would do so for ever.
  const bool undone = !moves.empty() && next->centers == step.model->centers;
  step.phase = Phase::update;
  step.model = std::move(next);
  step.assignment.moves = std::move(moves);
  step.notices.clear();
  if (run.observed()) step.costs = co_await partition.costs(*step.model);
  run.report(step);
  co_return undone;
}

Task<Result> lloyd(Run& run, Opening opening) {
  co_await run.begin(opening);
  Partition partition = takePartition(run.points, opening);
  Labels alreadyEmpty;
  Step step{.model = opening.model};
  bool converged = false;
  const int limit = run.iterationLimit();
  while (!converged && step.iteration < limit) {
    ++step.iteration;
    converged = co_await lloydPass(run, partition, step, alreadyEmpty);
    if (run.trails == nullptr) continue;
    if (run.assigner.mayHaveTied()) run.trails->breakAtTie();
    if (!converged && run.trails->joinsAt(*step.model, step.iteration, limit)) {
      co_return Result{std::move(step)};
    }
  }
  if (!run.observed()) step.costs = co_await partition.costs(*step.model);
  step.assignment = {.partition = std::make_shared<const Labels>(partition.labels())};
  co_return run.finish(std::move(step), converged ? Outcome::converged : Outcome::iterationLimit);
}

}  // namespace clusterlab
