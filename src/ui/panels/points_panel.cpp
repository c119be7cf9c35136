#include "app/presets.hpp"
#include "ui/data/data_panels.hpp"
#include "ui/panels/panels.hpp"

namespace clusterlab::ui {
namespace {

void sourceSelect(Context& context, Rect area) {
  const app::Source& current = context.session.source();
  std::vector<std::string> ids;
  for (const app::Document& preset : context.session.presets()) ids.push_back(preset.source.id);
  for (const Generator* generator : generators()) ids.emplace_back(generator->id);
  for (const pictures::Motif& motif : pictures::motifs()) ids.emplace_back(motif.id);
  ids.emplace_back("empty");
  std::vector<std::string> names = context.texts("source.", ids);

  const int size = context.document().points->size();
  const std::string shown = size == 0 && current.id.empty() ? "empty" : current.id;
  const auto index = static_cast<int>(std::ranges::find(ids, shown) - ids.begin());
  const char* own = context.document().table ? "source.table" : "source.own";
  if (context.document().picture) own = "source.picture";
  if (std::cmp_equal(index, ids.size())) names.push_back(context.text(own, {{"count", size}}));

  const auto chosen =
      select(context.frame, area, "source", context.text("points.source"), names, index);
  if (!chosen || std::cmp_equal(*chosen, ids.size())) return;
  app::Source next = app::generatorNamed(current.id) != nullptr ? current : app::Source{};
  next.id = ids[*chosen];
  if (const Generator* generator = app::generatorNamed(next.id)) {
    next.groups = std::max(generator->standardGroups, 1);
  }
  if (next.id == "empty" && !isBrush(context.state.toolbox.chosen)) {
    context.state.toolbox.chosen = Tool::place;
  }
  context.dispatch(app::LoadSource{next});
}

void generatorControls(Context& context, Column& column, const Generator& generator) {
  Frame& frame = context.frame;
  app::Source source = context.session.source();
  std::vector<int> sizes{20, 50, 100, 300, 1000, 3000, 10'000, 100'000, 1'000'000};
  auto current = std::ranges::lower_bound(sizes, source.size);
  if (current == sizes.end() || *current != source.size)
    current = sizes.insert(current, source.size);
  std::vector<std::string> names(sizes.size());
  std::ranges::transform(sizes, names.begin(),
                         [&](int size) { return context.text("points.count", {{"count", size}}); });

  Rect row = column.take();
  const Rect againArea = row.cutRight(controlHeight, gap);
  if (const auto chosen = select(frame, row, "size", context.text("points.size"), names,
                                 static_cast<int>(current - sizes.begin()))) {
    source.size = sizes[*chosen];
  }
  if (button(frame, againArea, context.iconButton("points.again", icon::shuffle))) ++source.seed;

  // A list of sentences, so that it cannot be taken for the counter of k.
  if (generator.standardGroups > 0) {
    std::vector<std::string> groups;
    for (int count = 1; count <= mostGroups; ++count) {
      groups.push_back(context.text("points.groups", {{"count", count}}));
    }
    if (const auto chosen = select(frame, column.take(), "groups",
                                   context.text("points.groups-name"), groups, source.groups - 1)) {
      source.groups = *chosen + 1;
    }
  }
  paragraph(frame, column,
            context.text("points.synthetic", {{"seed", std::to_string(source.seed)}}),
            {Font::small, color::muted});
  if (source != context.session.source()) context.dispatch(app::LoadSource{source});
}

void motifControls(Context& context, Column& column) {
  app::Source source = context.session.source();
  Rect row = column.take();
  const Rect againArea = row.cutRight(controlHeight, gap);
  label(context.frame, row,
        context.text("picture.synthetic", {{"seed", std::to_string(source.seed++)}}),
        {Font::small, color::muted});
  if (button(context.frame, againArea, context.iconButton("picture.again", icon::shuffle)))
    context.dispatch(app::LoadSource{source});
}

}  // namespace

void pointsPanel(Context& context, Column& column) {
  Frame& frame = context.frame;
  heading(frame, column.take(20), context.text("points.heading"));
  Rect row = column.take();
  const Rect openArea = row.cutRight(controlHeight, gap);
  sourceSelect(context, row);
  if (button(frame, openArea, context.iconButton("points.open", icon::open)))
    context.requests.push_back({"open"});
  const std::string& id = context.session.source().id;
  if (const Generator* generator = app::generatorNamed(id)) {
    generatorControls(context, column, *generator);
  } else if (pictures::motifNamed(id) != nullptr) {
    motifControls(context, column);
  } else if (context.catalog().has("credit." + id)) {
    paragraph(frame, column, context.text("credit." + id), {Font::small, color::muted});
  }
  tableSummary(context, column);
  if (context.document().points->dimensions() <= 2 && !context.document().hasFixedPoints() &&
      disclosure(frame, column.take(26, 2), "coordinates", context.text("points.coordinates"),
                 context.state.coordinatesOpen)) {
    coordinatesPanel(context, column);
  }
}

}  // namespace clusterlab::ui
