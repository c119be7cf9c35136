#include "app/explain/narration.hpp"
#include "ui/lab/lab_panels.hpp"

namespace clusterlab::ui {
namespace {

std::string secondStageGain(const Context& context, const app::Timeline& timeline) {
  const auto* const* rule = std::get_if<const StartRule*>(&timeline.options.start);
  if (rule == nullptr || *rule != startRuleNamed("ward") || timeline.options.method->fuzzy)
    return "";
  const std::array pair{timeline.steps().front().objective(), timeline.result()->last.objective()};
  const int digits = digitsToTellApart(pair);
  const bool gained = app::excessOver(pair[0], pair[1], *timeline.options.method) > 0;
  return context.rich({gained ? "verdict.second-stage" : "verdict.second-stage-idle",
                       {{"from", Number{pair[0], digits}},
                        {"to", Number{pair[1], digits}},
                        {"gain", context.percent(gained ? 1 - pair[1] / pair[0] : 0)}}}) +
         " ";
}

void showDifference(Context& context, const app::Best& best) {
  context.changeDocument([&](app::Document& document) {
    Options options = document.options;
    options.start = best.start;
    options.seed = best.seed;
    if (const auto* model = std::get_if<ModelPtr>(&best.start)) options.k = (*model)->size();
    document.pinned = options;
  });
  context.dispatch(app::OpenLab{app::LabView::compare});
}

void betterMove(Context& context, Column& column) {
  const auto& study = context.session.lab().escape();
  const std::optional<BetterMove>& move = study.findings();
  if (!move) {
    paragraph(context.frame, column,
              context.rich({study.running() ? "escape.looking" : "escape.none"}));
    return;
  }
  const std::array pair{move->before, move->after};
  const int digits = digitsToTellApart(pair);
  std::vector<Argument> arguments{{"from", Number{pair[0], digits}},
                                  {"to", Number{pair[1], digits}}};
  std::string words;
  if (const auto* relocation = std::get_if<Relocation>(&move->change)) {
    arguments.insert(arguments.end(), {{"cluster", ClusterName{relocation->id}},
                                       {"point", PointName{relocation->row}}});
    words = context.rich({"escape.relocation", arguments});
  } else {
    words = context.rich(app::tellTransfer(std::get<Transfer>(move->change))) + " " +
            context.rich({"method.crisp.objective.falls", arguments});
  }
  paragraph(context.frame, column, words);
  // The id of the button that led here, so that the focus stays.
  if (!button(context.frame, column.take(Flow::height), {"escape.find", context.text("escape.go")}))
    return;
  Options options = context.document().options;
  options.start = move->start;
  options.k = move->k;
  context.setView(&app::View::escape, false);
  context.loadRun(options);
}

void proofButton(Context& context, Column& column) {
  const app::BestSearch& search = context.session.lab().search();
  if (!search.provable()) return;
  Button spec = context.labelled(search.insisting() ? "verdict.stop" : "verdict.prove");
  spec.id = "verdict.prove";
  if (button(context.frame, column.take(Flow::height), spec))
    context.dispatch(app::InsistOnProof{!search.insisting()});
  if (!search.searching()) return;
  const Optimum& exact = search.exact();
  progressBar(context.frame, column.take(3), context.text("lab.progress"),
              static_cast<double>(exact.solvedPoints) / context.document().points->size());
  paragraph(context.frame, column,
            context.text("verdict.bound", {{"bound", Number{exact.lowerBound}}}),
            {Font::small, color::muted});
}

}  // namespace

void verdictPanel(Context& context, Column& column) {
  const app::Session& session = context.session;
  const app::Timeline& timeline = session.stepper().timeline();
  if (!session.stepper().done() || timeline.options.method->warmsUp ||
      !session.stepper().settled() || timeline.result()->outcome != Outcome::converged) {
    return;
  }
  const auto best = session.lab().best();
  const Method& method = *timeline.options.method;
  const double own = timeline.result()->last.objective();
  const double excess = best ? app::excessOver(own, best->objective, method) : 0;
  const bool proven = best && best->proven;
  std::string key =
      std::string(excess > 0 ? "verdict.above" : "verdict.best") + (proven ? "-proven" : "-found");
  if (excess == 0 && !proven && session.lab().search().sampling()) key = "verdict.looking";
  const std::array pair{own, best ? best->objective : own};
  const std::string words = secondStageGain(context, timeline) +
                            context.rich({key,
                                          {{"excess", context.percent(excess)},
                                           {"best", Number{pair[1], digitsToTellApart(pair)}}}});

  verdictBox(context.frame, column, "verdict", words, excess == 0);

  if (best && excess > 0) {
    Flow buttons(context, column);
    if (buttons.button(context.labelled("verdict.difference"))) showDifference(context, *best);
    if (!method.fuzzy && !session.view().escape &&
        buttons.button(context.labelled("escape.find"))) {
      context.setView(&app::View::escape, true);
    }
  }
  if (session.lab().escape().question()) betterMove(context, column);
  if (excess == 0) proofButton(context, column);
  column.y += 4;
}

}  // namespace clusterlab::ui
