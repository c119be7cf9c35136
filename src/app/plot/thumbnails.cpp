#include "app/plot/thumbnails.hpp"

#include "app/plot/palette.hpp"
#include "app/plot/prototype_marks.hpp"
#include "core/evaluator.hpp"

namespace clusterlab::app {
namespace {

constexpr int mostThumbnailPoints = 600;
constexpr std::size_t mostKeptThumbnails = 100;

}  // namespace

Drawing Thumbnails::draw(Rect area, const Plane& plane, const Method& method, const Step& step,
                         const Relabelling& colors) {
  if (source_.lock() != plane.source() || bounds_ != plane.bounds()) {
    source_ = plane.source();
    bounds_ = plane.bounds();
    sample_ = std::make_unique<Plane>(plane.sample(mostThumbnailPoints));
    styles_.clear();
  }
  if (styles_.size() > mostKeptThumbnails) styles_.clear();
  Key key{step.model, colors};
  if (step.assignment.partition) key.first = step.assignment.partition;
  StylesPtr& styles = styles_[key];
  if (!styles) {
    std::vector<MarkStyle> marks;
    const LabelsPtr& given = step.assignment.partition;
    for (const Label label : given ? *given : drain(labelsAt(*sample_->source(), method, step))) {
      marks.emplace_back(clusterColor(colors[label]), clusterShape(colors[label]));
    }
    styles = std::make_shared<const std::vector<MarkStyle>>(std::move(marks));
  }
  Cloud cloud = sample_->cloud({area, plane.fitted()});
  cloud.styles = styles;
  cloud.radius = plane.size() <= 12 ? 4 : plane.size() <= 150 && area.height > 60 ? 1.9F : 1.3F;
  cloud.opacity = 1;
  Drawing drawing{area, {cloud}};
  if (!step.model) return drawing;
  for (PrototypeMark& mark : marksOf(*step.model, method.shape)) {
    mark.id = colors[mark.id];
    drawPrototype(drawing, mark, plane, {area, plane.fitted()}, 1);
  }
  return drawing;
}

}  // namespace clusterlab::app
