#include "core/lab/hit_rate.hpp"
#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {
namespace {

constexpr float ruleRowHeight = 17.5;

int hitsOf(const Census& census, const app::Best& best, const Method& method) {
  int hits = 0;
  for (const int index : census.minima.bestFirst()) {
    if (app::excessOver(census.minima[index].objective(), best.objective, method) > 0) break;
    hits += census.minima[index].count;
  }
  return hits;
}

void drawHitRate(app::Drawing& drawing, Rect track, const HitRate& rate, bool withInterval) {
  const auto xOf = [&](double share) { return track.x + track.width * static_cast<float>(share); };
  const float y = track.center().y;
  drawing.add(app::Panel{{track.x, y - 5, track.width, 10}, color::hover});
  drawing.add(app::Panel{{track.x, y - 5, xOf(rate.share) - track.x, 10},
                         color::accent.faded(withInterval ? 0.6 : 0.3)});
  if (!withInterval) return;
  drawing.add(app::Line{{xOf(rate.low), y}, {xOf(rate.high), y}, color::ink, 1.5});
  for (const double end : {rate.low, rate.high}) {
    drawing.add(app::Line{{xOf(end), y - 5}, {xOf(end), y + 5}, color::ink, 1.5});
  }
}

}  // namespace

void rulesPanel(Context& context, Flow& controls, Column& column) {
  const int restarts = context.session.view().restarts;
  if (const auto chosen = controls.selectNumber(
          "rules.restarts", {2, 3, 5, 10, 20, 50, app::mostRestarts}, restarts)) {
    context.setView(&app::View::restarts, *chosen);
  }
  const app::Lab& lab = context.session.lab();
  const auto best = lab.best();
  const Options& options = context.document().options;
  if (options.method->warmsUp) note(context.frame, column, context.text("rules.incomparable"));
  if (showProblem(context, column, lab.census().own().problem()) || !best) return;
  const auto offered = std::ranges::count_if(
      allStartRules(), [&](const StartRule* rule) { return app::isOffered(rule, options); });

  app::Drawing drawing{column.take(ruleRowHeight * (offered + 1), 0)};
  Rect rows = drawing.area;
  const auto addRow = [&](std::array<std::string, 3> texts, Font font) {
    Rect row = rows.cutTop(ruleRowHeight);
    const float y = row.center().y;
    drawing.add(app::Text{{row.cutLeft(126).x, y}, texts[0], color::ink, Align::left, font});
    drawing.add(app::Text{{row.cutRight(74).right(), y}, texts[2], color::ink, Align::right, font});
    drawing.add(
        app::Text{{row.cutRight(58, 4).right(), y}, texts[1], color::ink, Align::right, font});
    return row;
  };
  const std::string title = context.text(best->proven ? "rules.proven" : "rules.found");
  const std::string many = context.text("rules.many", {{"count", restarts}});
  addRow({title, context.text("rules.once"), many}, Font::smallBold);

  std::string words;
  for (std::size_t index = 0; index < allStartRules().size(); ++index) {
    const StartRule& rule = *allStartRules()[index];
    if (!app::isOffered(&rule, options)) continue;
    const Census& census = lab.census().byRule()[index].findings();
    const std::string name = context.text("start." + std::string(rule.id));
    if (census.finished == 0) {
      addRow({name, "–", "–"}, Font::small);
      continue;
    }
    const HitRate rate = hitRate(hitsOf(census, *best, *options.method), census.finished);
    const std::string verdict = context.text(rate.share > 0 ? "rules.hit" : "rules.miss");
    const std::string once = rule.usesSeed ? context.percent(rate.share) : verdict;
    const std::string often =
        rule.usesSeed ? context.percent(chanceOfHit(rate.share, restarts)) : verdict;
    drawHitRate(drawing, addRow({name, once, often}, Font::small), rate, rule.usesSeed);
    words += context.text(rule.usesSeed ? "rules.spoken" : "rules.spoken-fixed",
                          {{"rule", name},
                           {"once", once},
                           {"low", context.percent(rate.low)},
                           {"high", context.percent(rate.high)},
                           {"many", many},
                           {"often", often}}) +
             " ";
  }
  context.chart({"rules", title, std::move(drawing)}, words);
}

}  // namespace clusterlab::ui
