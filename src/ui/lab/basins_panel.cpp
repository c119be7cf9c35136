#include "app/plot/scatter.hpp"
#include "ui/lab/gallery.hpp"
#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {

void basinsPanel(Context& context, Flow& controls, Column& column) {
  const app::BasinStudy& study = context.session.lab().basins();
  const ModelPtr start = app::startCenters(context.session.stage());
  const int size = start ? start->size() : context.document().options.k;
  const int moved = std::min(context.session.view().center, size - 1);
  std::vector<std::string> names(size);
  for (int id = 0; id < size; ++id)
    names[id] = context.text("basins.option", {{"cluster", ClusterName{id}}});
  if (const auto chosen = controls.select("basins.center", names, moved)) {
    context.setView(&app::View::center, *chosen);
  }
  if (showProblem(context, column, study.problem()) || !start) return;
  const app::BasinPicture& picture = study.picture();
  controls.text(
      picture.unconverged > 0
          ? context.text("basins.unconverged", {{"share", context.percent(picture.unconverged)}})
          : context.text("basins.about"));

  const MinimumCards cards(context, study.minima());
  const auto shareText = [&](double share) {
    return context.text("basins.share", {{"share", context.percent(share)}});
  };
  const auto cardAt = [&](int rank) {
    const app::Basin& basin = picture.basins[rank];
    Card card = cards.cardOf(study.minima()[basin.minimum].last);
    card.detail = "#" + std::to_string(rank + 1) + " · " + context.percent(basin.share);
    card.ground = app::rankColor(rank).faded(rank == 0 ? 1 : 0.6);
    return card;
  };
  const auto tailDetail = [&](int first) {
    double share = 0;
    for (const app::Basin& basin : std::span(picture.basins).subspan(first)) share += basin.share;
    return shareText(share);
  };
  const auto clicked =
      gallery(context, column, {static_cast<int>(picture.basins.size()), cardAt, tailDetail});
  if (!clicked) return;
  const app::Basin& basin = picture.basins[*clicked];
  Matrix centers = start->centers;
  centers.row(moved) = context.session.plane().lift(basin.middle);
  // While the map is coarse, only the start that found a minimum is sure to lead there.
  context.edit(app::SetStart{study.progress() ? study.minima()[basin.minimum].start
                                              : std::make_shared<const Model>(std::move(centers))});
}

}  // namespace clusterlab::ui
