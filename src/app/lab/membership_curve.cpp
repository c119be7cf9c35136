#include "app/lab/membership_curve.hpp"

#include "app/plot/palette.hpp"
#include "core/evaluator.hpp"

namespace clusterlab::app {
namespace {

constexpr std::array lineEndNames{"P", "Q"};

Place between(const LineEnds& line, double share) {
  return {std::lerp(line[0].x, line[1].x, share), std::lerp(line[0].y, line[1].y, share)};
}

}  // namespace

LineEnds curveLine(const View& view, const Plane& plane, const Stepper& stepper) {
  if (view.line) return *view.line;
  const Box bounds = plane.bounds();
  LineEnds line{bounds.low, bounds.high};
  const Result* result = stepper.shownTimeline().result();
  double longest = bounds.extent() / 20;
  for (int a = 0; result != nullptr && a < result->last.model->size(); ++a) {
    for (int b = 0; b < a; ++b) {
      const LineEnds pair{plane.project(result->last.model->center(b)),
                          plane.project(result->last.model->center(a))};
      const double length = std::hypot(pair[0].x - pair[1].x, pair[0].y - pair[1].y);
      if (length <= longest) continue;
      longest = length;
      line = {between(pair, -0.16), between(pair, 1.16)};
    }
  }
  return line;
}

void drawCurveLine(Drawing& drawing, const Scatter& scatter) {
  if (!scatter.plane.isExact() || !scatter.stage.stepper().snapshot()) return;
  const Viewport& viewport = scatter.stage.viewport();
  const LineEnds line = curveLine(scatter.view, scatter.plane, scatter.stage.stepper());
  drawing.add(Line{viewport.toScreen(line[0]), viewport.toScreen(line[1]), color::ink, 2});
  for (std::size_t end = 0; end < line.size(); ++end) {
    drawing.add(Mark{viewport.toScreen(line[end]), 0, 12, color::ink});
    drawing.add(Text{viewport.toScreen(line[end]), lineEndNames[end], color::paper, Align::center,
                     Font::smallBold});
  }
}

Drawing drawMembershipCurve(Rect area, const Snapshot& snapshot, const Plane& plane,
                            const LineEnds& line, const NumberFormat& numbers) {
  const Model& model = *snapshot.step.model;
  Matrix places(blockRows, model.centers.cols());
  for (int row = 0; row < blockRows; ++row)
    places.row(row) = plane.lift(between(line, row / (blockRows - 1.0)));
  const Points points(places);
  Evaluator evaluator(points, *snapshot.method, snapshot.step.parameters);
  const Block& shares = evaluator.memberships({0, blockRows}, model).shares;

  Drawing drawing{area};
  const Rect inner{area.x + 30, area.y + 16, area.width - 40, area.height - 34};
  const auto screenOf = [&](int row, double share) {
    return Vec{inner.x + inner.width * row / (blockRows - 1),
               inner.bottom() - inner.height * static_cast<float>(share)};
  };
  const auto level = [&](double share, const std::string& caption, bool dashed) {
    drawing.add(Line{screenOf(0, share), screenOf(blockRows - 1, share),
                     dashed ? color::muted : color::rule, 1, dashed});
    drawing.add(Text{screenOf(0, share) - Vec{6, 0}, caption, color::muted, Align::right});
  };
  for (const double share : {0, 1}) level(share, numbers.rounded({share}), false);
  if (snapshot.method->possibilistic) {
    level(0.5, numbers.rounded({0.5}), true);
  } else if (model.size() > 1) {
    level(1.0 / model.size(), "1/" + std::to_string(model.size()), true);
  }
  for (int end = 0; end < 2; ++end) {
    drawing.add(Text{screenOf(end * (blockRows - 1), 0) + Vec{0, 10}, lineEndNames[end], color::ink,
                     Align::center, Font::smallBold});
  }
  for (int index = 0; index < model.size(); ++index) {
    const Label id = model.ids[index];
    for (int row = 1; row < blockRows; ++row) {
      drawing.add(Line{screenOf(row - 1, shares(row - 1, index)), screenOf(row, shares(row, index)),
                       clusterColor(id), 2});
    }
    int peak = 0;
    const double highest = shares.col(index).maxCoeff(&peak);
    const Vec at = screenOf(std::clamp(peak, 6, blockRows - 7), highest);
    drawing.add(
        Text{at - Vec{0, 9}, clusterLetter(id), color::ink, Align::center, Font::smallBold});
  }
  return drawing;
}

}  // namespace clusterlab::app
