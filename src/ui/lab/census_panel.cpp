#include "ui/lab/gallery.hpp"
#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {
namespace {

void minimaGallery(Context& context, Flow& controls, Column& column) {
  const app::CensusStudy& study = context.session.lab().census();
  if (showProblem(context, column, study.own().problem())) return;
  const Census& census = study.own().findings();
  const MinimumCards cards(context, census.minima);
  const int minima = census.minima.size();
  std::string summary = context.text(
      "census.summary",
      {{"rule", context.text("start." + std::string(study.rule().id))}, {"count", minima}});
  if (census.unconverged > 0)
    summary += context.text("census.unconverged", {{"count", census.unconverged}});
  controls.text(summary);

  const auto shareText = [&](int count) {
    return context.text("census.share",
                        {{"share", context.percent(static_cast<double>(count) / census.finished)}});
  };
  const auto endingAt = [&](int index) -> const Ending& {
    return index < minima ? census.minima[cards.ranked()[index]] : census.examples[index - minima];
  };
  const auto cardAt = [&](int index) {
    Card card = cards.cardOf(endingAt(index).last);
    if (index < minima) {
      card.detail = shareText(census.minima[cards.ranked()[index]].count);
    } else {
      card.title =
          context.rich({"card.unconverged", {{"objective", Number{card.step->objective()}}}});
      card.detail = context.text("card.unconverged-detail");
      card.ground = color::note;
    }
    return card;
  };
  const auto tailDetail = [&](int first) {
    int count = census.unconverged;
    for (int index = first; index < minima; ++index)
      count += census.minima[cards.ranked()[index]].count;
    return shareText(count);
  };
  const int count = minima + static_cast<int>(census.examples.size());
  if (const auto clicked = gallery(context, column, {count, cardAt, tailDetail})) {
    context.loadRun(endingAt(*clicked).replay(context.document().options));
  }
}

}  // namespace

void censusPanel(Context& context, Flow& controls, Column& column) {
  using app::CensusPage;
  const CensusPage shown = context.session.lab().census().page();
  for (const CensusPage page : {CensusPage::minima, CensusPage::rules, CensusPage::partitions}) {
    if (page == CensusPage::partitions && !app::canListPartitions(context.document())) continue;
    const std::string name(app::censusPageNames[std::to_underlying(page)]);
    if (!controls.choice("census." + name, page == shown)) continue;
    context.setView(&app::View::census, page);
    context.state.firstCard = 0;
  }
  if (shown == CensusPage::partitions) {
    partitionsPanel(context, controls, column);
    return;
  }
  if (const auto starts = controls.selectNumber(
          "census.starts", {100, 1000, 10'000, limits::starts}, context.session.view().starts)) {
    context.setView(&app::View::starts, *starts);
  }
  (shown == CensusPage::minima ? minimaGallery : rulesPanel)(context, controls, column);
}

}  // namespace clusterlab::ui
