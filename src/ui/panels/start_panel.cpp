#include "app/plot/scatter.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

/// Both ways of making a start by hand begin with what is on screen.
void chooseOwnStart(Context& context, bool painted) {
  const app::Document& document = context.document();
  context.dispatch(app::Seek{0});
  context.state.toolbox.chosen = painted ? Tool::paint : Tool::center;
  context.state.toolbox.chosenCluster = 0;
  if (painted) {
    const LabelsPtr shown = startPartition(context.session);
    context.edit(app::SetStart{
        shown ? shown : std::make_shared<const Labels>(document.points->size(), noLabel)});
  } else if (const ModelPtr centers = app::startCenters(context.session.stage())) {
    context.edit(app::SetStart{std::make_shared<const Model>(centers->centers)});
  }
}

void seedControls(Context& context, Column& column) {
  const Seed seed = context.document().options.seed;
  const std::string name = context.text("start.seed");
  if (button(context.frame, column.take(), context.labelled("start.another", icon::shuffle))) {
    context.edit(app::SetSeed{seed + 1});
  }
  const auto typed =
      textField(context.frame, column.take(), {"seed", name, std::to_string(seed), name});
  if (const auto number =
          context.readWholeNumber(typed, name, 0, std::numeric_limits<Seed>::max())) {
    context.edit(app::SetSeed{static_cast<Seed>(*number)});
  }
}

}  // namespace

void startPanel(Context& context, Column& column) {
  Frame& frame = context.frame;
  const Start& start = context.document().options.start;
  heading(frame, column.take(20), context.text("start.heading"));

  std::vector<const StartRule*> rules;
  std::vector<std::string> ids;
  for (const StartRule* rule : allStartRules()) {
    if (app::isOffered(rule, context.document().options))
      ids.emplace_back(rules.emplace_back(rule)->id);
  }
  const auto painted = static_cast<int>(ids.size());
  ids.insert(ids.end(), {"painted", "placed"});
  const std::vector<std::string> names = context.texts("start.", ids);

  const auto* const* rule = std::get_if<const StartRule*>(&start);
  const auto current = rule != nullptr
                           ? static_cast<int>(std::ranges::find(rules, *rule) - rules.begin())
                           : painted + int{std::holds_alternative<ModelPtr>(start)};
  if (const auto chosen =
          select(frame, column.take(), "start", context.text("start.select"), names, current)) {
    if (*chosen < painted) {
      context.edit(app::SetStart{rules[*chosen]});
    } else {
      chooseOwnStart(context, *chosen == painted);
    }
  }
  if (rule != nullptr && (*rule)->usesSeed) seedControls(context, column);
  paragraph(frame, column, context.text("start." + ids[current] + ".about"),
            {Font::small, color::muted});
}

}  // namespace clusterlab::ui
