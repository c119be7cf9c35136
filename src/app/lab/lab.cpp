#include "app/lab/lab.hpp"

#include "app/plot/scatter.hpp"

namespace clusterlab::app {
namespace {

Task<Expected<Done>> varyOrderForEachK(Runs runs, RowOrderExperiment& experiment) {
  std::vector<int> counts{2, 3, 4};
  if (runs.options.k > counts.back()) counts.push_back(runs.options.k);
  const auto distinct = co_await firstDistinctRows(*runs.points, counts.back());
  while (counts.size() > 1 && std::cmp_greater(counts.back(), distinct.size())) counts.pop_back();
  co_return co_await varyRowOrder(runs.points, runs.options, counts, runs.count, experiment);
}

Task<Expected<Done>> lookForMove(SnapshotPtr end, Options options,
                                 std::optional<BetterMove>& move) {
  move = co_await findBetterMove(end->points, options, end->step);
  co_return Done{};
}

}  // namespace

int mergesShown(const Document& document, const View& view) {
  return view.cut == 0 ? 0 : std::max(document.points->size() - view.cut, 0);
}

void Lab::show(const Subject& subject) {
  if (std::exchange(open_, subject.view.lab) != open_) {
    census_.drop();
    basins_.drop();
    rowOrder_.drop();
    ward_.drop();
    profile_.drop();
    validity_.drop();
  }
  if (open_ != LabView::compare || !subject.document.pinned) comparison_.drop();
  if (showOpenView(subject)) paused_ = false;

  const Stepper& stepper = subject.stage.stepper();
  withField_ = subject.view.regions && subject.plane.isExact();
  comparable_ = !subject.document.options.method->warmsUp;
  wantsBest_ = comparable_ && open_ != LabView::ward && open_ != LabView::digits &&
               (stepper.done() || open_ != LabView::none || subject.asksForBest);
  search_.show(subject.document);
  applications_.show(subject.document, subject.view, stepper.snapshot());
  showEscape(subject);
}

bool Lab::showOpenView(const Subject& subject) {
  const Document& document = subject.document;
  const View& view = subject.view;
  switch (open_) {
    case LabView::none:
    case LabView::picture:
    case LabView::rules:
    case LabView::curve: return true;
    case LabView::digits: return !applications_.running();
    case LabView::profile: return showProfile(subject);
    case LabView::shapes:
      return shapes_.ask(true, [](MethodGrid& grid) {
        return compareMethods({.parameters = withPageDefaults({}).parameters}, grid);
      });
    case LabView::validity: {
      Runs runs{document.points, withPageDefaults(document.options)};
      runs.options = {.method = runs.options.method,
                      .start = standardStart(*runs.options.method),
                      .parameters = runs.options.parameters};
      if (!runs.options.method->fuzzy) validity_.drop();
      return runs.options.method->fuzzy && validity_.ask(runs, [&](ValidityCurve& curve) {
        return traceValidity(runs.points, runs.options, mostValidityClusters, validityStarts,
                             curve);
      });
    }
    case LabView::census: return census_.show(document, view);
    case LabView::ward: return ward_.show(subject.plane, mergesShown(document, view));
    case LabView::compare:
      if (document.pinned) comparison_.show(subject.stage, *document.pinned, subject.place);
      return true;
    case LabView::basins: {
      const ModelPtr start = startCenters(subject.stage);
      if (!start) basins_.drop();
      return start && basins_.show(document, *start, std::min(view.center, start->size() - 1),
                                   subject.stage.viewport().visible());
    }
    case LabView::order: {
      const StartRule* rule = startRuleNamed(orderRuleNames[view.orderRule]);
      Runs runs{document.points, forManyStarts(document.options, rule), view.rotations};
      runs.options.k = std::max(runs.options.k, 4);
      return rowOrder_.ask(runs, [&](auto& findings) { return varyOrderForEachK(runs, findings); });
    }
  }
  std::unreachable();
}

bool Lab::showProfile(const Subject& subject) {
  const SnapshotPtr& snapshot = subject.stage.stepper().snapshot();
  if (!snapshot || snapshot->points != subject.document.points ||
      snapshot->labels.front() == noLabel) {
    profile_.drop();
    return true;
  }
  return profile_.ask({snapshot, subject.document}, [&](Description& description) {
    return describe(subject.document, snapshot, description);
  });
}

void Lab::showEscape(const Subject& subject) {
  const Stepper& stepper = subject.stage.stepper();
  const Options& options = subject.document.options;
  if (!subject.view.escape || options.method->fuzzy || !stepper.settled() || !stepper.done() ||
      stepper.timeline().result()->outcome != Outcome::converged) {
    escape_.drop();
    return;
  }
  escape_.ask(stepper.snapshot(),
              [&](auto& move) { return lookForMove(stepper.snapshot(), options, move); });
}

bool Lab::advanceOpenView() {
  if (comparison_.active()) return comparison_.advance(withField_);
  if (open_ == LabView::shapes) return shapes_.advance();
  return !paused_ &&
         (census_.advance() || basins_.advance() || rowOrder_.advance() || ward_.advance() ||
          profile_.advance() || validity_.advance() || applications_.advance());
}

bool Lab::advance() {
  return escape_.advance() || advanceOpenView() || (wantsBest_ && search_.advance());
}

std::optional<double> Lab::progress() const {
  if (open_ == LabView::digits) return applications_.progress();
  if (validity_.running()) return validity_.findings().size() / (mostValidityClusters - 1.0);
  if (open_ == LabView::shapes && shapes_.running()) {
    double cells = 0;
    for (const GridRow& row : shapes()) cells += row.cells.size();
    return cells / std::max<std::size_t>(shapes().size() * methods().size(), 1);
  }
  if (rowOrder_.running()) {
    const RowOrderExperiment& experiment = rowOrder_.findings();
    return static_cast<double>(experiment.finished) / std::max(experiment.planned, 1);
  }
  return census_.progress().or_else([&] { return basins_.progress(); }).or_else([&] {
    return ward_.progress();
  });
}

bool Lab::settled() const {
  return comparison_.active()
             ? comparison_.settled()
             : paused_ || (ward_.settled() && !profile_.running() && !applications_.running());
}

std::optional<Best> Lab::best() const {
  if (!comparable_) return std::nullopt;
  std::vector<const Minima*> others{&basins_.minima(), &census_.partitions().findings().minima};
  for (const CensusOfRule& census : census_.byRule()) others.push_back(&census.findings().minima);
  return search_.best(others);
}

}  // namespace clusterlab::app
