#include "app/lab/profile_chart.hpp"
#include "ui/data/data_panels.hpp"
#include "ui/text_table.hpp"

namespace clusterlab::ui {
namespace {

using app::Description;
using app::ProfilePage;

std::string keyOf(ProfilePage page) {
  return "profile." + std::string(app::profilePageNames[std::to_underlying(page)]);
}

/// A table with a column for each cluster.
class ClusterTable {
 public:
  ClusterTable(const Context& context, const Description& description, ProfilePage page,
               const std::string& corner)
      : table{keyOf(page) + ".cells", context.text(keyOf(page)), {}, description.profile.ids} {
    add(corner, [&](int cluster) { return clusterLetter(table.clusters[cluster]); });
  }

  template <class Cell>
  void add(const std::string& title, Cell cell, std::initializer_list<std::string> more = {}) {
    auto& row = table.rows.emplace_back(1, title);
    for (int cluster = 0; std::cmp_less(cluster, table.clusters.size()); ++cluster)
      row.push_back(cell(cluster));
    row.append_range(more);
  }

  TextTable table;
};

std::string percentOrDash(const Context& context, double share) {
  return std::isnan(share) ? "–" : context.percent(share);
}

TextTable meansTable(const Context& context, const Description& description) {
  const tables::Profile& profile = description.profile;
  const auto& columns = description.prepared->table->columns;
  const auto count = static_cast<double>(description.prepared->rows.size());
  const auto number = [&](double value) {
    return std::isnan(value) ? "–" : context.numbers().rounded({value});
  };
  ClusterTable shown(context, description, ProfilePage::table, context.text("profile.means"));
  shown.table.rows.front().append_range(
      std::array{context.text("profile.all"), context.text("profile.explained")});
  shown.add(context.text("profile.size"),
            [&](int cluster) { return number(profile.sizes[cluster]); }, {number(count), ""});
  shown.add(context.text("profile.share"),
            [&](int cluster) { return context.percent(profile.sizes[cluster] / count); }, {"", ""});
  for (const tables::VariableProfile& variable : profile.variables) {
    const tables::Column& column = columns[variable.column];
    shown.add(nameWithUnit(column), [&](int cluster) { return number(variable.means[cluster]); },
              {number(variable.overallMean), percentOrDash(context, variable.explained)});
  }
  for (const tables::CategoryProfile& category : profile.categories) {
    for (int level = 0; std::cmp_less(level, category.levels.size()); ++level) {
      shown.add(
          columns[category.column].name + ": " + category.levels[level],
          [&](int cluster) { return percentOrDash(context, category.share(cluster, level)); },
          {percentOrDash(context, category.counts.col(level).sum() / category.counts.sum()), ""});
    }
  }
  return shown.table;
}

TextTable typicalTable(const Context& context, const Description& description) {
  const tables::Prepared& prepared = *description.prepared;
  ClusterTable shown(context, description, ProfilePage::typical, context.text("profile.cluster"));
  const auto addRow = [&](const std::string& title, auto cellOfRow) {
    shown.add(title, [&](int cluster) -> std::string {
      const auto& nearest = description.typical[cluster];
      return nearest.empty() ? "–" : cellOfRow(prepared.rows[nearest.front().point]);
    });
  };
  addRow(context.text("profile.typical-row"), [&](int row) { return prepared.rowName(row); });
  shown.add(context.text("profile.stands-for"), [&](int cluster) {
    return context.percent(static_cast<double>(description.profile.sizes[cluster]) /
                           prepared.rows.size());
  });
  for (int index = 0; const tables::Column& column : prepared.table->columns) {
    if (!prepared.preparation.uses[index++].isClustered()) continue;
    addRow(column.name, [&](int row) { return cellInWords(context, column, row); });
  }
  return shown.table;
}

TextTable borderlineTable(const Context& context, const Description& description) {
  const tables::Prepared& prepared = *description.prepared;
  TextTable table{"profile.borderline.cells",
                  context.text("profile.borderline"),
                  {{context.text("import.row"), context.text("profile.largest"),
                    context.text("profile.second")}}};
  const auto membership = [&](Label id, double share) {
    return clusterLetter(id) + " " + context.numbers().fixed(share, 3);
  };
  for (const tables::BorderlineRow& row : description.borderline) {
    table.rows.push_back({prepared.rowName(prepared.rows[row.point]),
                          membership(row.first, row.firstShare),
                          membership(row.second, row.secondShare)});
  }
  for (int index = 0; const tables::Column& column : prepared.table->columns) {
    if (!prepared.preparation.uses[index++].isClustered()) continue;
    table.rows.front().push_back(column.name);
    for (std::size_t line = 1; const tables::BorderlineRow& row : description.borderline) {
      table.rows[line++].push_back(cellInWords(context, column, prepared.rows[row.point]));
    }
  }
  return table;
}

void crossTable(Context& context, Column& column, const Description& description,
                const tables::CrossTable& crossed) {
  const tables::CategoryProfile& groups = crossed.grouping;
  ClusterTable shown(context, description, ProfilePage::groups,
                     description.prepared->table->columns[groups.column].name);
  for (int level = 0; std::cmp_less(level, groups.levels.size()); ++level) {
    shown.add(groups.levels[level], [&](int cluster) {
      return context.numbers().fixed(groups.counts(cluster, level), 0);
    });
  }
  paragraph(context.frame, column,
            context.rich(
                {"profile.rand", {{"index", context.numbers().fixed(crossed.adjustedRand, 3)}}}));
  textTable(context, column, shown.table);
}

}  // namespace

void saveClusters(Context& context) {
  const app::SnapshotPtr& snapshot = context.session.stepper().snapshot();
  if (!snapshot || snapshot->points != context.document().points) return;
  const char decimal = context.state.importedDecimal.value_or(context.numbers().decimal);
  context.dispatch(app::SaveFile{"clusters.csv",
                                 std::bind_front(app::clusteredTable, context.document(), snapshot,
                                                 std::cref(context.catalog()), decimal)});
}

void profilePanel(Context& context, Flow& controls, Column& column) {
  const auto description = context.session.lab().profile().latest();
  if (!description) {
    controls.text(
        context.text(context.session.settled() ? "profile.no-clusters" : "step.computing"), {});
    return;
  }
  std::vector pages{ProfilePage::table, ProfilePage::chart, ProfilePage::typical};
  if (!description->borderline.empty()) pages.push_back(ProfilePage::borderline);
  if (description->crossTable) pages.push_back(ProfilePage::groups);
  const ProfilePage wanted = context.session.view().profile;
  const ProfilePage shown = std::ranges::contains(pages, wanted) ? wanted : pages.front();
  for (const ProfilePage page : pages) {
    if (controls.choice(keyOf(page), page == shown)) context.setView(&app::View::profile, page);
  }
  Button save = context.iconButton("profile.save", icon::save, !context.session.saving());
  if (controls.button(save)) saveClusters(context);

  if (shown == ProfilePage::chart) {
    context.chart({"profile", context.text("profile.figure"),
                   app::drawProfileChart(column.take(app::profileChartHeight(*description)),
                                         *description, context.catalog())});
  } else if (const auto& crossed = description->crossTable;
             crossed && shown == ProfilePage::groups) {
    crossTable(context, column, *description, *crossed);
  } else {
    const auto tableOf = shown == ProfilePage::table     ? meansTable
                         : shown == ProfilePage::typical ? typicalTable
                                                         : borderlineTable;
    textTable(context, column, tableOf(context, *description));
  }
}

}  // namespace clusterlab::ui
