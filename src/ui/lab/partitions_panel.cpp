#include "ui/lab/gallery.hpp"
#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {
namespace {

std::string asSets(const Labels& labels, std::span<const std::string> names) {
  std::vector<std::string> sets(std::ranges::max(labels) + 1);
  for (int row = 0; std::cmp_less(row, labels.size()); ++row) {
    std::string& set = sets[labels[row]];
    set.append(set.empty() ? "{" : ",").append(pointName(row, names));
  }
  std::string text;
  for (const std::string& set : sets) text.append(text.empty() ? "" : " ").append(set).append("}");
  return text;
}

}  // namespace

void partitionsPanel(Context& context, Flow& controls, Column& column) {
  const auto& study = context.session.lab().census().partitions();
  if (showProblem(context, column, study.problem())) return;
  const Enumeration& all = study.findings();
  const MinimumCards ends(context, all.minima);
  const int hits = ends.ranked().empty() ? 0 : all.minima[ends.ranked().front()].count;
  controls.text(context.text("partitions.summary", {{"hits", hits}, {"count", all.planned}}));

  const Options& options = context.document().options;
  const auto* painted = std::get_if<LabelsPtr>(&options.start);
  Step start;
  const auto cardAt = [&](int index) {
    const auto& [labels, minimum] = all.entries[index];
    start.assignment.partition = labels;
    const std::string end = minimum == noMinimum ? context.text("card.unconverged-detail")
                                                 : ends.cardOf(all.minima[minimum].last).title;
    return Card{.step = &start,
                .title = "→ " + end,
                .detail = asSets(*labels, context.document().pointNames()),
                .current = painted != nullptr && **painted == *labels};
  };
  if (const auto clicked =
          gallery(context, column, {static_cast<int>(all.entries.size()), cardAt})) {
    Options chosen = options;
    chosen.start = all.entries[*clicked].start;
    context.loadRun(chosen);
  }
}

}  // namespace clusterlab::ui
