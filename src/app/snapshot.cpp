#include "app/snapshot.hpp"

#include <cmath>

#include "app/plot/palette.hpp"
#include "core/evaluator.hpp"

namespace clusterlab::app {
namespace {

constexpr int mostPies = 1000;
constexpr Shape noiseShape = 3;
constexpr Color nowhere = Color::hex(0xB7BEC9);

void countChanges(Snapshot& snapshot, Rows rows) {
  for (int row = rows.begin; row < rows.end(); ++row) {
    if (snapshot.labels[row] == noLabel) continue;
    ++snapshot.sizes[snapshot.labels[row]];
    if (snapshot.earlierLabels[row] == noLabel) ++snapshot.joined;
    if (snapshot.hasMoved(row) && snapshot.moved++ == 0) snapshot.firstMoved = row;
  }
}

void countTies(Snapshot& snapshot, Rows rows, const Block& distances) {
  const Model& model = *snapshot.step.model;
  for (int offset = 0; offset < rows.count; ++offset) {
    const int row = rows.begin + offset;
    const int own = model.indexOf(snapshot.labels[row]);
    for (int other = own + 1; other < model.size(); ++other) {
      if (distances(offset, other) != distances(offset, own)) continue;
      if (snapshot.ties++ == 0) snapshot.firstTie = {row, model.ids[own], model.ids[other]};
      break;
    }
  }
}

MarkStyle plainStyle(const Snapshot& snapshot, int row) {
  const Label id = snapshot.labels[row];
  return {.color = clusterColor(id), .shape = clusterShape(id), .ringed = snapshot.hasMoved(row)};
}

/// `shares` is null where the memberships are those of the labels.
void addPie(const Snapshot& snapshot, int row, const Block* shares, int offset,
            std::vector<MarkStyle>& styles) {
  const Label label = snapshot.labels[row];
  const double whole = shares != nullptr ? std::max(shares->row(offset).sum(), 1.0) : 1;
  const bool withRest = snapshot.method->possibilistic;
  double total = 0;
  const auto turn = [&] { return static_cast<std::uint8_t>(std::lround(255 * total / whole)); };
  for (int id = 0; id < snapshot.slices - int{withRest}; ++id) {
    const std::uint8_t from = turn();
    if (shares == nullptr) {
      total += id == std::max<Label>(label, 0) ? 1 : 0;
    } else if (const int index = snapshot.step.assignment.basis->indexOf(id); index >= 0) {
      total += (*shares)(offset, index);
    }
    styles.push_back({.color = clusterColor(label == noLabel ? noLabel : id),
                      .ringed = id == 0 && snapshot.hasMoved(row),
                      .from = from,
                      .to = turn()});
  }
  if (withRest) styles.push_back({.color = nowhere, .from = turn()});
}

void addStyles(Snapshot& snapshot, Rows rows, const Block* shares, std::vector<MarkStyle>& styles) {
  for (int offset = 0; offset < rows.count; ++offset) {
    const int row = rows.begin + offset;
    const double largest = shares != nullptr ? shares->row(offset).maxCoeff() : 1;
    const bool isNoise =
        largest < noiseLevel && snapshot.method->possibilistic && snapshot.step.warmUp == nullptr;
    snapshot.meanLargestShare += largest;
    if (isNoise) ++snapshot.noise;
    if (snapshot.slices > 1) {
      addPie(snapshot, row, shares, offset, styles);
      for (MarkStyle& slice : std::span(styles).last(isNoise ? snapshot.slices : 0)) {
        slice = {.color = nowhere, .shape = noiseShape, .from = slice.from, .to = slice.to};
      }
      continue;
    }
    MarkStyle& style = styles.emplace_back(plainStyle(snapshot, row));
    if (shares != nullptr) style.color = blend(*shares, offset, *snapshot.step.assignment.basis);
    if (isNoise) style = {.color = nowhere, .shape = noiseShape};
  }
}

}  // namespace

bool isSoft(const Method& method, const Step& step) {
  return method.fuzzy &&
         (step.parameters[parameter::fuzzifier] > 1 || method.shape != PrototypeShape::center);
}

bool showsCenters(const Step& step) {
  return step.phase != Phase::start || !step.assignment.partition;
}

Task<SnapshotPtr> completeSnapshot(Snapshot snapshot) {
  const Points& points = *snapshot.points;
  const Step& step = snapshot.step;
  const bool soft = isSoft(*snapshot.method, step);
  const bool byRule = step.assignment.basis && !step.assignment.partition;
  if (soft && points.size() <= mostPies)
    snapshot.slices = step.model->ids.back() + 1 + int{snapshot.method->possibilistic};
  snapshot.labels.resize(points.size());
  snapshot.earlierLabels.resize(points.size());
  std::vector<MarkStyle> styles;
  styles.reserve(static_cast<std::size_t>(points.size()) * snapshot.slices);

  const Assignment earlier = snapshot.previous ? snapshot.previous->assignment : Assignment{};
  const bool unchanged = earlier == step.assignment;
  Evaluator evaluator(points, *snapshot.method, step.parameters);
  for (const Rows rows : points.blocks()) {
    Label* const before = &snapshot.earlierLabels[rows.begin];
    if (!unchanged) std::ranges::copy(evaluator.labels(rows, earlier), before);
    const auto labels = evaluator.labels(rows, step.assignment);
    std::ranges::copy(labels, &snapshot.labels[rows.begin]);
    if (unchanged) std::ranges::copy(labels, before);
    countChanges(snapshot, rows);
    if (byRule && !soft && step.phase == Phase::assign) {
      countTies(snapshot, rows, evaluator.lastDistances());
    }
    addStyles(snapshot, rows, byRule && soft ? &evaluator.lastShares() : nullptr, styles);
    co_await Work{3 * evaluator.work(rows, *step.model).amount};
  }
  snapshot.meanLargestShare /= points.size();
  snapshot.styles = std::make_shared<const std::vector<MarkStyle>>(std::move(styles));
  co_return std::make_shared<const Snapshot>(std::move(snapshot));
}

}  // namespace clusterlab::app
