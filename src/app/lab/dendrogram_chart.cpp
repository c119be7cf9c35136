#include "app/lab/dendrogram_chart.hpp"

#include "app/plot/palette.hpp"

namespace clusterlab::app {
namespace {

constexpr float leastLeafHeight = 7;
constexpr float labelledLeafHeight = 13;
constexpr int mostLeaves = 80;
/// Leaves room to put the cut past the last merge.
constexpr double rootShare = 0.94;
constexpr Color notYetMerged = Color::hex(0xB4BCC9);

}  // namespace

struct DendrogramChart::Pen {
  Drawing& drawing;
  const Catalog& catalog;
  std::span<const std::string> names;
  int leaf = 0;
};

DendrogramChart::DendrogramChart(Rect area, const WardCut& cut)
    : area_(area),
      inner_{area.x + 52, area.y + 30, std::max(area.width - 64, 1.F),
             std::max(area.height - 70, 1.F)},
      cut_(&cut),
      tree_(&cut.colored->tree),
      leaves_(tree_->pointCount) {
  // If some must be folded anyway, then as many as leaves room for their sizes.
  if (leaves_ > mostLeaves || leaves_ * leastLeafHeight > inner_.height) {
    leaves_ = std::clamp(static_cast<int>(inner_.height / labelledLeafHeight), 1, leaves_);
  }
}

double DendrogramChart::shareOf(int merge) const {
  if (merge < 0) return 0;
  if (std::cmp_greater_equal(merge, tree_->merges.size())) return 1;
  const double top = tree_->merges.back().increase;
  return top > 0 ? rootShare * std::sqrt(tree_->merges[merge].increase / top) : 0;
}

double DendrogramChart::cutShare() const {
  return (shareOf(cut_->merged - 1) + shareOf(cut_->merged)) / 2;
}

int DendrogramChart::mergesBelow(double share) const {
  int merges = 0;
  while (std::cmp_less(merges, tree_->merges.size()) && shareOf(merges) < share) ++merges;
  return merges;
}

Vec DendrogramChart::drawNode(Pen& pen, int node, std::optional<int> id) const {
  const int n = tree_->pointCount;
  const int index = node - n;
  if (!id && index >= 0 && index < cut_->merged) id = cut_->colored->ids[node];
  const Color own = id ? clusterColor(*id) : notYetMerged;
  const float x = inner_.x + inner_.width * static_cast<float>(shareOf(index));
  if (index >= n - leaves_) {
    const float width = index == cut_->merged - 1 ? 3 : 1.5;
    const Vec upper = drawNode(pen, tree_->merges[index].a, id);
    const Vec lower = drawNode(pen, tree_->merges[index].b, id);
    for (const Vec child : {upper, lower}) pen.drawing.add(Line{child, {x, child.y}, own, width});
    pen.drawing.add(Line{{x, upper.y}, {x, lower.y}, own, width});
    return {x, (upper.y + lower.y) / 2};
  }

  const float height = inner_.height / leaves_;
  const float y = inner_.y + height * (pen.leaf++ + 0.5F);
  if (index >= 0) {
    const float half = std::min(height * 0.42F, 8.F);
    pen.drawing.add(Polygon{{{inner_.x, y - half}, {x, y}, {inner_.x, y + half}}, own.faded(0.6)});
  }
  if (height >= labelledLeafHeight) {
    const std::string text =
        index < 0 ? pointName(node, pen.names)
                  : "(" + pen.catalog.numbers().fixed(tree_->merges[index].size, 0) + ")";
    pen.drawing.add(Text{{inner_.x - 5, y}, text, color::muted, Align::right});
  }
  return {x, y};
}

Drawing DendrogramChart::draw(const Catalog& catalog, std::span<const std::string> names) const {
  Drawing drawing{area_};
  Pen pen{drawing, catalog, names};
  drawNode(pen, 2 * tree_->pointCount - 2, std::nullopt);

  const double top = tree_->merges.empty() ? 0 : std::sqrt(2 * tree_->merges.back().increase);
  drawing.add(Panel{{inner_.x, inner_.bottom() + 2, inner_.width, 1}, color::rule});
  drawing.add(Text{{area_.right() - 8, inner_.bottom() + 29},
                   catalog.plain({"ward.height"}),
                   color::muted,
                   Align::right});
  const RoundStep step(std::max(top, 1e-300) * 80 / inner_.width);
  for (int tick = 0; top > 0 && step.times(tick) <= top; ++tick) {
    const float x =
        inner_.x + inner_.width * static_cast<float>(rootShare * step.times(tick) / top);
    drawing.add(Text{{x, inner_.bottom() + 13},
                     catalog.numbers().rounded({step.times(tick)}),
                     color::muted,
                     Align::center});
  }

  const float x = inner_.x + inner_.width * static_cast<float>(cutShare());
  drawing.add(Line{{x, inner_.y - 4}, {x, inner_.bottom()}, color::accent, 2, true});
  const std::string caption = catalog.plain({"ward.clusters", {{"count", cut_->clusters()}}});
  const float width = 16 + 7.F * caption.size();
  const Rect grip{std::max(area_.x, std::min(x - width / 2, area_.right() - width - 4)),
                  area_.y + 5, width, 22};
  drawing.add(Panel{grip, color::accent, {}, 11});
  drawing.add(Text{grip.center(), caption, color::paper, Align::center, Font::smallBold});
  return drawing;
}

}  // namespace clusterlab::app
