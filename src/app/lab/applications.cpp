#include "app/lab/applications.hpp"

#include "app/timeline.hpp"

namespace clusterlab::app {

void Applications::show(const Document& document, const View& view, const SnapshotPtr& snapshot) {
  const bool samePoints = std::exchange(points_, document.points) == document.points;
  const bool current = snapshot && snapshot->points == document.points;
  const bool repaints = current && view.lab == LabView::picture && document.picture &&
                        document.picture->use == PictureUse::colors;
  const bool derives = current && view.lab == LabView::rules;
  const bool reads = view.lab == LabView::digits && document.digits;
  if (!repaints || !samePoints) repainting_.drop();
  if (!derives || !samePoints) rules_.drop();
  if (!reads) reader_.drop();

  if (repaints) {
    const auto wanted = static_cast<Label>(view.mask - 1);
    const Label masked = snapshot->step.model->indexOf(wanted) < 0 ? noLabel : wanted;
    repainting_.ask({snapshot, masked}, [&](Repainting& repainting) {
      repainting = {snapshot, masked};
      return repaint(document.picture, repainting);
    });
  }
  if (derives) rules_.ask(snapshot, [&](RuleBase& base) { return deriveRules(snapshot, base); });
  if (reads) {
    Options options = withPageDefaults(document.options);
    if (!std::holds_alternative<const StartRule*>(options.start))
      options.start = standardStart(*options.method);
    // The slider shows a fuzzifier that was left open as the run came to use it.
    if (current && !options.parameters.isSet(parameter::fuzzifier))
      options.parameters.set(parameter::fuzzifier, snapshot->step.parameters[parameter::fuzzifier]);
    reader_.ask(options, [&](rules::DigitReader& reader) {
      return rules::learnDigits(document.digits, options, reader);
    });
  }
}

std::optional<double> Applications::progress() const {
  if (!reader_.running()) return std::nullopt;
  const rules::Rules& learnt = reader_.findings().rules;
  return learnt.empty() ? 0 : (learnt.back().conclusion + 1.0) / rules::digitCount;
}

LabView viewThatSuits(LabView open, const Document& document) {
  const bool lacking = (open == LabView::picture && !document.picture) ||
                       (open == LabView::digits && !document.digits);
  return lacking ? LabView::none : open;
}

Box windowAround(Box fitted, const Document& document, const View& view) {
  if (document.picture && document.picture->use == PictureUse::contours) {
    const Place corner = document.picture->box().high;
    const double margin = 0.06 * std::max(corner.x, corner.y);
    fitted = {{-margin, -margin}, {corner.x + margin, corner.y + margin}};
  }
  if (view.lab == LabView::rules)
    fitted.low = {fitted.low.x - 0.25 * fitted.width(), fitted.low.y - 0.25 * fitted.height()};
  return fitted;
}

}  // namespace clusterlab::app
