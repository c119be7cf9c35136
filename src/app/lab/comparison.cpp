#include "app/lab/comparison.hpp"

#include "app/plot/palette.hpp"
#include "core/evaluator.hpp"

namespace clusterlab::app {
namespace {

LabelsPtr labelsOf(const SnapshotPtr& snapshot) { return {snapshot, &snapshot->labels}; }

Task<StylesPtr> restyle(const Snapshot& snapshot, const std::vector<bool>& ringed,
                        const Relabelling& colors) {
  std::vector<MarkStyle> styles = *snapshot.styles;
  for (const Rows rows : snapshot.points->blocks()) {
    for (int row = rows.begin; row < rows.end(); ++row) {
      MarkStyle* const marks = &styles[row * snapshot.slices];
      marks->ringed = ringed[row];
      const Label label = snapshot.labels[row];
      if (label == noLabel || colors == sameLabels) continue;
      for (int slice = 0; slice < std::min(snapshot.slices, snapshot.step.model->ids.back() + 1);
           ++slice) {
        marks[slice].color = clusterColor(colors[snapshot.slices > 1 ? slice : label]);
      }
      if (snapshot.slices == 1) marks->shape = clusterShape(colors[label]);
    }
    co_await Work{std::int64_t{8} * rows.count * snapshot.slices};
  }
  co_return std::make_shared<const std::vector<MarkStyle>>(std::move(styles));
}

Task<Expected<Done>> findDifference(SnapshotPtr own, SnapshotPtr pinned, Relabelling colors,
                                    Difference& difference) {
  const Matrix overlaps = co_await countOverlaps(labelsOf(pinned), labelsOf(own));
  const Relabelling partners = matchByOverlap(overlaps);
  if (overlaps.sum() > 0) difference.adjustedRand = adjustedRandIndex(overlaps);
  std::vector<bool> disagrees(own->labels.size());
  for (const Rows rows : own->points->blocks()) {
    for (int row = rows.begin; row < rows.end(); ++row) {
      const auto [here, there] = std::pair(own->labels[row], pinned->labels[row]);
      disagrees[row] = here != noLabel && there != noLabel && partners[there] != here;
      if (disagrees[row]) ++difference.disagreeing;
    }
    co_await Work{std::int64_t{4} * rows.count};
  }
  difference.ownStyles = co_await restyle(*own, disagrees, sameLabels);
  difference.pinnedStyles = co_await restyle(*pinned, disagrees, colors);
  co_return Done{};
}

using RunEnd = std::pair<const Method*, Step>;

Task<Expected<Done>> matchEnds(PointsPtr points, RunEnd pinned, RunEnd own, Relabelling& colors) {
  const auto there =
      std::make_shared<const Labels>(co_await labelsAt(*points, *pinned.first, pinned.second));
  const auto here =
      std::make_shared<const Labels>(co_await labelsAt(*points, *own.first, own.second));
  colors = matchByOverlap(co_await countOverlaps(there, here));
  co_return Done{};
}

}  // namespace

void Comparison::show(const Stage& own, const Options& pinned, int place) {
  active_ = true;
  const Timeline& ownRun = own.stepper().timeline();
  stage_.show(ownRun.points, pinned, place);

  // The colours follow the runs' ends, so that they hold still along the way.
  const Result* ownEnd = ownRun.result();
  const Result* pinnedEnd = stage_.stepper().timeline().result();
  if (ownEnd != nullptr && pinnedEnd != nullptr) {
    colors_.ask({pinnedEnd->last.model, ownEnd->last.model}, [&](Relabelling& colors) {
      return matchEnds(ownRun.points, {pinned.method, pinnedEnd->last},
                       {ownRun.options.method, ownEnd->last}, colors);
    });
    if (colors_.complete()) stage_.setColors(colors_.findings());
  }

  const Question question{own.stepper().snapshot(), stage_.stepper().snapshot(), stage_.colors()};
  if (!question.own || !question.pinned || question.own->points != question.pinned->points) {
    difference_.drop();
    return;
  }
  difference_.ask(question, [&](Difference& difference) {
    return findDifference(question.own, question.pinned, question.colors, difference);
  });
}

void Comparison::drop() {
  if (!std::exchange(active_, false)) return;
  stage_ = Stage();
  colors_.drop();
  difference_.drop();
}

}  // namespace clusterlab::app
