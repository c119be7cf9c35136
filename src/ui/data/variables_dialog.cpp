#include "ui/data/data_panels.hpp"

namespace clusterlab::ui {
namespace {

void columnControls(Context& context, Rect row, int index, tables::Preparation& preparation) {
  Frame& frame = context.frame;
  const tables::Column& own = context.document().table->table->columns[index];
  tables::ColumnUse& use = preparation.uses[index];
  const std::string id = "column." + std::to_string(index);
  const Rect weightArea = row.cutRight(62, gap);
  const Rect roleArea = row.cutRight(std::min(170.F, row.width * 0.55F), gap);
  label(frame, row, own.name, {Font::body, use.isClustered() ? color::ink : color::muted});

  std::vector<tables::Role> roles;
  std::vector<std::string> names;
  for (std::size_t role = own.isNumeric() ? 0 : 1; role < tables::roleNames.size(); ++role) {
    roles.push_back(static_cast<tables::Role>(role));
    names.push_back(context.text("role." + std::string(tables::roleNames[role])));
  }
  const auto current = static_cast<int>(std::ranges::find(roles, use.role) - roles.begin());
  if (const auto chosen =
          select(frame, roleArea, id + ".role",
                 context.text("variables.role-of", {{"name", own.name}}), names, current)) {
    const tables::Role role = roles[*chosen];
    const int holder = role == tables::Role::name || role == tables::Role::grouping
                           ? preparation.columnWith(role)
                           : -1;
    if (holder >= 0) preparation.uses[holder].role = tables::Role::ignored;
    use.role = role;
  }
  if (!use.isClustered()) return;
  const std::string name = context.text("variables.weight-of", {{"name", own.name}});
  const auto typed =
      textField(frame, weightArea, {id + ".weight", name, context.numbers().exact(use.weight)});
  use.weight = context.readNumber(typed, name, 0, tables::largestWeight).value_or(use.weight);
}

}  // namespace

void variablesDialog(Context& context, Column& column) {
  Frame& frame = context.frame;
  const app::Document& document = context.document();
  if (!document.table) {
    context.state.dialog = Dialog::none;
    return;
  }
  const tables::Preparation& current = context.session.loader().preparation(document);
  tables::Preparation next = current;
  if (const auto& alert = context.session.alert())
    verdictBox(frame, column, "variables.problem", context.rich(*alert), false);

  const std::vector<std::string> scalings = context.texts("scaling.", tables::scalingNames);
  Rect row = column.take();
  label(frame, row.cutLeft(100), context.text("variables.scaling"));
  if (const auto chosen = select(frame, row, "variables.scaling", context.text("variables.scaling"),
                                 scalings, std::to_underlying(next.scaling))) {
    next.scaling = static_cast<tables::Scaling>(*chosen);
  }
  paragraph(frame, column, context.text("variables.about"), {Font::small, color::muted});
  label(frame, column.take(18, 2), context.text("variables.weight"), {Font::smallBold},
        Align::right);
  for (int index = 0; index < document.table->table->columnCount(); ++index) {
    columnControls(context, column.take(Flow::height, 4), index, next);
  }
  if (next != current) context.dispatch(app::LoadTable{document.table->table, next});

  column.y += gap;
  for (const Notice& notice : document.table->notices)
    note(frame, column, context.rich(notice.message));
  if (button(frame, column.take(), context.labelled("variables.detach"))) {
    context.changeDocument([](app::Document& plain) {
      plain.fromImport = plain.isImported();
      plain.table = nullptr;
      plain.source = {};
    });
  }
}

}  // namespace clusterlab::ui
