#include "app/picture/repainting.hpp"

#include "app/plot/palette.hpp"
#include "core/evaluator.hpp"
#include "core/picture/cielab.hpp"
#include "core/picture/color_points.hpp"

namespace clusterlab::app {
namespace {

pictures::Cielab centerColor(const Model& model, int index) {
  return {model.centers(index, 0), model.centers(index, 1), model.centers(index, 2)};
}

/// `shares` are the memberships in the clusters of `basis`.
pictures::Rgb mixOfCenters(const Model& model, const Model& basis, const Block& shares,
                           int offset) {
  pictures::Cielab mix{};
  double total = 1e-300;
  for (int index = 0; index < model.size(); ++index) {
    const int column = basis.indexOf(model.ids[index]);
    const double share = column < 0 ? 0 : shares(offset, column);
    for (int axis = 0; axis < 3; ++axis) mix[axis] += share * model.centers(index, axis);
    total += share;
  }
  for (double& coordinate : mix) coordinate /= total;
  return pictures::toRgb(mix);
}

/// A little darker, so that white shows on the paper.
MarkStyle markInColor(pictures::Rgb rgb, Label id) {
  for (std::uint8_t& channel : rgb) channel = static_cast<std::uint8_t>(channel * 0.88);
  return {.color = colorOf({rgb}), .shape = clusterShape(id)};
}

/// `shares` is null where the memberships are those of the labels.
pictures::Rgb maskGrey(const Repainting& repainting, int row, const Block* shares, int offset) {
  const Snapshot& snapshot = *repainting.snapshot;
  double share = snapshot.labels[row] == repainting.masked ? 1 : 0;
  if (shares != nullptr) {
    const int column = snapshot.step.assignment.basis->indexOf(repainting.masked);
    share = column < 0 ? 0 : (*shares)(offset, column);
  }
  const auto level = static_cast<std::uint8_t>(std::lround(255 * share));
  return {level, level, level};
}

}  // namespace

Task<Expected<Done>> repaint(std::shared_ptr<const UsedPicture> picture, Repainting& repainting) {
  const Snapshot& snapshot = *repainting.snapshot;
  const Model& model = *snapshot.step.model;
  const Assignment& assignment = snapshot.step.assignment;
  const bool soft =
      isSoft(*snapshot.method, snapshot.step) && assignment.basis && !assignment.partition;
  const int painters = showsCenters(snapshot.step) ? model.size() : 0;
  for (int index = 0; index < painters; ++index)
    repainting.palette.push_back(pictures::toRgb(centerColor(model, index)));

  const std::vector<int> visible = pictures::visiblePixels(*picture->original);
  Pixels pixels{picture->shown->width, picture->shown->height,
                std::vector<Color>(picture->shown->colors.size())};
  std::vector<MarkStyle> styles;
  Evaluator evaluator(*snapshot.points, *snapshot.method, snapshot.step.parameters);
  for (const Rows rows : snapshot.points->blocks()) {
    const Block* shares = soft ? &evaluator.memberships(rows, *assignment.basis).shares : nullptr;
    for (int offset = 0; offset < rows.count; ++offset) {
      const int row = rows.begin + offset;
      pictures::Pixel pixel = picture->original->pixels[visible[row]];
      if (shares != nullptr) {
        pixel.rgb = mixOfCenters(model, *assignment.basis, *shares, offset);
      } else if (const int index = model.indexOf(snapshot.labels[row]);
                 index >= 0 && painters > 0) {
        pixel.rgb = repainting.palette[index];
      }
      styles.push_back(markInColor(pixel.rgb, snapshot.labels[row]));
      if (repainting.masked != noLabel) pixel.rgb = maskGrey(repainting, row, shares, offset);
      pixels.colors[visible[row]] = colorOf(pixel);
    }
    co_await Work{evaluator.work(rows, model).amount + pictures::conversionWork * rows.count};
  }
  repainting.pixels = std::make_shared<const Pixels>(std::move(pixels));
  repainting.styles = std::make_shared<const std::vector<MarkStyle>>(std::move(styles));
  co_return Done{};
}

}  // namespace clusterlab::app
