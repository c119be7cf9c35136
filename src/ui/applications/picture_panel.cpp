#include "app/picture/picture_format.hpp"
#include "ui/applications/application_panels.hpp"
#include "ui/text_table.hpp"

namespace clusterlab::ui {
namespace {

/// Each centre's colour, with the button that shows its mask.
void paletteButtons(Context& context, Column& column, const app::Repainting& repainting) {
  Painter& painter = context.frame.painter;
  const app::Snapshot& snapshot = *repainting.snapshot;
  Flow row(context, column);
  for (int index = 0; const pictures::Rgb& rgb : repainting.palette) {
    const Label id = snapshot.step.model->ids[index++];
    const bool shown = context.session.view().mask == id + 1;
    Button spec{
        .id = "picture.mask." + clusterLetter(id), .label = clusterLetter(id), .pressed = shown};
    if (snapshot.sizes[id] > 0) {
      const double share = static_cast<double>(snapshot.sizes[id]) / snapshot.points->size();
      spec.label += " · " + context.numbers().fixed(100 * share, 0) + " %";
    }
    spec.name = context.text("picture.mask-name",
                             {{"label", spec.label}, {"color", "#" + app::hexOf(rgb)}});
    // The width does not follow the share, so that the buttons stay put from step to step.
    Rect area = row.take(112);
    painter.draw(app::Panel{area.cutLeft(26, 2), app::colorOf({rgb}), color::border, cornerRadius});
    if (button(context.frame, area, spec)) context.setView(&app::View::mask, shown ? 0 : id + 1);
  }
}

void contourTable(Context& context, Column& column, const Model& model) {
  const bool ofRings = !model.radii.empty();
  TextTable table{"contours", context.text("picture.found")};
  table.rows.push_back(
      {context.text("profile.cluster"), context.text("picture.x"), context.text("picture.y")});
  if (ofRings) table.rows.back().push_back(context.text("picture.radius"));
  if (!model.lines.empty())
    table.rows.back().append_range(
        std::array{context.text("picture.length"), context.text("picture.angle")});
  for (int index = 0; index < model.size(); ++index) {
    auto& cells = table.rows.emplace_back(1, clusterLetter(model.ids[index]));
    const auto add = [&](double value) { cells.push_back(context.numbers().fixed(value, 1)); };
    add(model.centers(index, 0));
    add(model.centers(index, 1));
    if (ofRings) add(model.radii[index]);
    if (model.lines.empty()) continue;
    const auto& [direction, halfLength] = model.lines[index];
    add(2 * halfLength);
    add(std::fmod(std::atan2(direction[1], direction[0]) * 180 / std::numbers::pi + 180, 180));
  }
  textTable(context, column, table);
}

void captionedPicture(Context& context, Rect area, const std::string& id,
                      const std::string& caption,
                      const std::shared_ptr<const app::Pixels>& pixels) {
  constexpr float captionHeight = 22;
  const float scale = std::max(
      std::min(area.width / pixels->width, (area.height - captionHeight) / pixels->height), 0.01F);
  const Vec size{std::ceil(scale * pixels->width), std::ceil(scale * pixels->height)};
  const Rect frame{std::round(area.center().x - size.x / 2),
                   std::round(area.center().y - (size.y - captionHeight) / 2), size.x, size.y};
  Painter& painter = context.frame.painter;
  painter.draw(app::Text{{area.center().x, frame.y - captionHeight / 2},
                         painter.fitted(caption, Font::smallBold, area.width),
                         color::muted,
                         Align::center,
                         Font::smallBold});
  context.chart(
      {id, caption, {frame, {app::Image{pixels, frame}, app::Panel{frame, {}, color::rule}}}});
}

}  // namespace

void picturePair(Context& context, Rect area) {
  const auto& original = context.document().picture->shown;
  area = area.inset(8, 4);
  const bool stacked = area.height * original->width > area.width * original->height;
  const Rect first =
      stacked ? area.cutTop(area.height / 2 - 2, 4) : area.cutLeft(area.width / 2 - 4, 8);
  captionedPicture(context, first, "original", context.text("picture.original"), original);
  const app::Repainting* repainting = context.session.lab().applications().repainting();
  if (repainting == nullptr) return;
  const bool begun =
      !repainting->palette.empty() && repainting->snapshot->labels.front() != noLabel;
  const std::string caption =
      repainting->masked != noLabel
          ? context.text("picture.mask", {{"cluster", ClusterName{repainting->masked}}})
          : context.text(begun ? "picture.repainted" : "picture.waiting");
  captionedPicture(context, area, "repainted", caption, repainting->pixels);
}

void picturePanel(Context& context, Flow& controls, Column& column) {
  const app::UsedPicture& picture = *context.document().picture;
  for (const auto use : {app::PictureUse::colors, app::PictureUse::contours}) {
    const std::string name(app::pictureUseNames[std::to_underlying(use)]);
    if (controls.choice("picture." + name, use == picture.use) && use != picture.use)
      context.dispatch(app::LoadPicture{picture.original, use});
  }
  if (const pictures::Picture& original = *picture.original; original.fullWidth > 0) {
    note(context.frame, column,
         context.rich({"picture.scaled",
                       {{"fullWidth", original.fullWidth},
                        {"fullHeight", original.fullHeight},
                        {"width", original.width},
                        {"height", original.height}}}));
  }
  const bool ofColors = picture.use == app::PictureUse::colors;
  const app::SnapshotPtr& snapshot = context.session.stepper().snapshot();
  if (const app::Repainting* repainting = context.session.lab().applications().repainting()) {
    paletteButtons(context, column, *repainting);
  } else if (!ofColors && snapshot && snapshot->points == context.document().points &&
             app::showsCenters(snapshot->step)) {
    contourTable(context, column, *snapshot->step.model);
  }
  paragraph(context.frame, column,
            context.text(ofColors ? "picture.about-colors" : "picture.about-contours",
                         {{"count", context.document().points->size()}}),
            {Font::small, color::muted});
}

}  // namespace clusterlab::ui
