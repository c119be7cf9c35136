#include "core/table/profile.hpp"

#include "core/lab/matching.hpp"
#include "core/table/categories.hpp"
#include "core/table/summary.hpp"

namespace clusterlab::tables {
namespace {

/// The table's rows that have a cluster, and for each the index of that cluster.
struct Members {
  std::vector<int> rows;
  Labels clusters;
  std::vector<int> sizes;
};

Task<Members> membersOf(const Segmentation& segmentation) {
  const Prepared& prepared = *segmentation.prepared;
  const Labels labels =
      co_await labelsAt(*prepared.points, *segmentation.method, segmentation.step);
  Members members{.sizes = std::vector<int>(segmentation.model().size())};
  members.rows.reserve(labels.size());
  for (std::size_t point = 0; point < labels.size(); ++point) {
    co_await Work{20};
    const int cluster = segmentation.model().indexOf(labels[point]);
    if (cluster < 0) continue;
    members.rows.push_back(prepared.rows[point]);
    members.clusters.push_back(static_cast<Label>(cluster));
    ++members.sizes[cluster];
  }
  co_return members;
}

Task<VariableProfile> profileVariable(const Table& table, int index, const Members& members) {
  const Column& column = table.columns[index];
  const Summary summary = co_await summarise(column, members.rows);
  const auto k = std::ssize(members.sizes);
  VariableProfile profile{index, summary.mean, summary.deviation, Vector::Zero(k)};
  for (std::size_t member = 0; member < members.rows.size(); ++member) {
    profile.means[members.clusters[member]] += column.numbers[members.rows[member]] - summary.mean;
    co_await Work{8};
  }
  double between = 0;  // in variances
  for (int cluster = 0; cluster < k; ++cluster) {
    const int size = members.sizes[cluster];
    const double offset = size > 0 ? profile.means[cluster] / size : missingNumber;
    if (size > 0) between += size * (offset / summary.deviation) * (offset / summary.deviation);
    profile.means[cluster] = summary.mean + offset;
  }
  profile.explained = summary.deviation > 0 ? between / (summary.count - 1) : missingNumber;
  co_return profile;
}

Task<Expected<CategoryProfile>> profileCategory(const Table& table, int index,
                                                const Members& members) {
  const auto categories = co_await categoriesOf(table.columns[index], members.rows);
  if (!categories) co_return std::unexpected(categories.error());
  Matrix counts = Matrix::Zero(std::ssize(members.sizes), std::ssize(categories->levels));
  for (std::size_t member = 0; member < members.rows.size(); ++member) {
    const int level = categories->codes[member];
    if (level >= 0) ++counts(members.clusters[member], level);
    co_await Work{8};
  }
  co_return CategoryProfile{index, categories->levels, std::move(counts)};
}

}  // namespace

Task<Profile> profileOf(Segmentation segmentation) {
  const Table& table = *segmentation.prepared->table;
  const Members members = co_await membersOf(segmentation);
  Profile profile{.ids = segmentation.model().ids, .sizes = members.sizes};
  for (int index = 0; index < table.columnCount(); ++index) {
    const Role role = segmentation.prepared->preparation.uses[index].role;
    if (role == Role::variable) {
      profile.variables.push_back(co_await profileVariable(table, index, members));
    } else if (role == Role::category || role == Role::grouping ||
               table.columns[index].kind == Kind::category) {
      auto category = co_await profileCategory(table, index, members);
      if (category) profile.categories.push_back(std::move(*category));
    }
  }
  co_return profile;
}

Task<Expected<CrossTable>> crossTableOf(Segmentation segmentation, int column) {
  const Table& table = *segmentation.prepared->table;
  const Members members = co_await membersOf(segmentation);
  auto grouping = co_await profileCategory(table, column, members);
  if (!grouping) co_return std::unexpected(grouping.error());
  if (grouping->counts.sum() < 2) {
    co_return refuse(ErrorCode::invalidTable, "error.table.no-groups",
                     {{"column", table.columns[column].name}});
  }
  const double index = adjustedRandIndex(grouping->counts);
  co_return CrossTable{segmentation.model().ids, std::move(*grouping), index};
}

}  // namespace clusterlab::tables
