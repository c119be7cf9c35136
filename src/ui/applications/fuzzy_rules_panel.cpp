#include "ui/applications/application_panels.hpp"
#include "ui/text_table.hpp"

namespace clusterlab::ui {
namespace {

void ruleSentences(Context& context, Column& column, const app::RuleBase& base) {
  const auto selected = context.session.selected();
  for (const rules::Rule& rule : base.rules) {
    std::string sentence = app::ruleSentence(base, rule, context.document(), context.catalog());
    if (selected) {
      const Vector point = base.points->row(*selected);
      const double strength = rule.strength({point.data(), rule.sets.size()});
      sentence += " " + context.rich({"sentence.fires",
                                      {{"point", PointName{*selected}},
                                       {"strength", context.numbers().fixed(strength, 2)}}});
    }
    context.frame.painter.draw(app::clusterMark(rule.conclusion, {column.x + 6, column.y + 10}, 5));
    Column indented{column.x + 20, column.y, column.width - 20};
    paragraph(context.frame, indented, sentence);
    column.y = indented.y - 2;
  }
}

/// In the units of the table, if the points are scaled ones.
void setTable(Context& context, Column& column, const app::RuleBase& base) {
  const app::Document& document = context.document();
  TextTable table{"sets", context.text("sets.table"), {{context.text("sets.corner")}}};
  for (const rules::Rule& rule : base.rules) {
    table.rows.front().push_back(clusterLetter(rule.conclusion));
    table.clusters.push_back(rule.conclusion);
  }
  for (int index = 0; index < base.points->dimensions(); ++index) {
    const auto unit = document.table ? document.table->coordinates[index] : tables::Coordinate();
    auto& cells = table.rows.emplace_back(1, document.columnName(index));
    for (const rules::Rule& rule : base.rules) {
      const auto& [center, width] = rule.sets[index];
      const double shownWidth =
          width > limits::smallestExtent ? width * unit.spread / unit.weight : 0;
      cells.push_back(context.numbers().rounded({unit.original(center)}) + " ± " +
                      context.numbers().rounded({shownWidth}));
    }
  }
  textTable(context, column, table);
}

}  // namespace

void fuzzyRulesPanel(Context& context, Flow& controls, Column& column) {
  controls.text(context.text("sets.title"), {Font::bodyBold});
  const app::RuleBase* base = context.session.lab().applications().ruleBase();
  if (base == nullptr) return;
  if (base->rules.empty()) {
    note(context.frame, column, context.text("profile.no-clusters"));
    return;
  }
  ruleSentences(context, column, *base);
  column.y += gap;
  if (context.session.plane().components())
    note(context.frame, column, context.text("sets.no-axes"));
  setTable(context, column, *base);
}

}  // namespace clusterlab::ui
