#include "core/table/preparation.hpp"

#include <algorithm>

#include "core/input/matrix.hpp"
#include "core/limits.hpp"
#include "core/table/categories.hpp"
#include "core/table/cell_text.hpp"
#include "core/table/summary.hpp"

namespace clusterlab::tables {
namespace {

class Preparer {
 public:
  explicit Preparer(Prepared& prepared)
      : prepared_(prepared), table_(*prepared.table), uses_(prepared.preparation.uses) {}

  Task<Expected<void>> run() {
    for (int index = 0; index < table_.columnCount(); ++index) {
      if (auto fits = checkRole(table_.columns[index], uses_[index].role); !fits) co_return fits;
      if (uses_[index].isClustered()) clustered_.push_back(index);
    }
    if (clustered_.empty()) co_return refuse(ErrorCode::invalidTable, "error.table.no-variables");
    co_await findCompleteRows();
    if (prepared_.rows.empty()) co_return refuse(ErrorCode::invalidTable, "error.table.incomplete");
    for (const int index : clustered_) {
      if (uses_[index].weight == 0) continue;
      auto added =
          co_await (uses_[index].role == Role::variable ? addVariable(index) : addDummies(index));
      if (!added) co_return added;
    }
    if (sources_.empty()) co_return refuse(ErrorCode::invalidTable, "error.table.constant");
    auto size =
        checkSize(static_cast<double>(prepared_.rows.size()), static_cast<double>(sources_.size()));
    if (size) co_await fillPoints();
    co_return size;
  }

 private:
  /// Where a coordinate's values come from: a level of one of `categories_`, or else its column.
  struct Source {
    int category = -1;
    int level = 0;
  };

  Task<Done> findCompleteRows() {
    prepared_.rows.reserve(table_.rowCount());
    for (int row = 0; row < table_.rowCount(); ++row) {
      const bool lacksValue = std::ranges::any_of(
          clustered_, [&](int index) { return table_.columns[index].isMissing(row); });
      (lacksValue ? prepared_.leftOut : prepared_.rows).push_back(row);
      co_await Work{8 * std::ssize(clustered_)};
    }
    if (!prepared_.leftOut.empty()) noteLeftOut();
    co_return Done{};
  }

  void noteLeftOut() {
    constexpr int mostListed = 10;
    const std::vector<int>& rows = prepared_.leftOut;
    std::string list = prepared_.rowName(rows.front());
    for (int i = 1; i < std::ssize(rows) && i <= mostListed; ++i) {
      list += ", " + (i < mostListed ? prepared_.rowName(rows[i]) : "…");
    }
    prepared_.notices.push_back(
        {"rows-left-out",
         {"notice.table.left-out",
          {{"count", std::ssize(rows)}, {"total", table_.rowCount()}, {"rows", list}}}});
  }

  void noteConstant(const Column& column) {
    prepared_.notices.push_back(
        {"constant-column", {"notice.table.constant", {{"column", column.name}}}});
  }

  Task<Expected<void>> addVariable(int index) {
    const Column& column = table_.columns[index];
    const Summary summary = co_await summarise(column, prepared_.rows);
    if (summary.deviation == 0) {
      noteConstant(column);
      co_return Expected<void>();
    }
    Coordinate coordinate{.name = column.name, .column = index, .weight = uses_[index].weight};
    if (prepared_.preparation.scaling == Scaling::zScores) {
      coordinate.center = summary.mean;
      coordinate.spread = summary.deviation;
    } else if (prepared_.preparation.scaling == Scaling::range) {
      coordinate.center = summary.lowest;
      coordinate.spread = summary.highest - summary.lowest;
    }
    if (std::max(-coordinate.scaled(summary.lowest), coordinate.scaled(summary.highest)) >
        limits::magnitude) {
      co_return refuse(ErrorCode::tooLarge, "error.table.weighted",
                       {{"column", column.name}, {"limit", Number{limits::magnitude}}});
    }
    prepared_.coordinates.push_back(std::move(coordinate));
    sources_.emplace_back();
    co_return Expected<void>();
  }

  // One dummy for every level, so that all levels are equally far apart. They are not scaled, as
  // z-scores would let a rare level outweigh all else.
  Task<Expected<void>> addDummies(int index) {
    const Column& column = table_.columns[index];
    auto categories = co_await categoriesOf(column, prepared_.rows);
    if (!categories) co_return std::unexpected(categories.error());
    if (categories->levels.size() == 1) {
      noteConstant(column);
      co_return Expected<void>();
    }
    for (int level = 0; level < std::ssize(categories->levels); ++level) {
      prepared_.coordinates.push_back({.name = column.name + ": " + categories->levels[level],
                                       .column = index,
                                       .weight = uses_[index].weight});
      sources_.push_back({static_cast<int>(categories_.size()), level});
    }
    categories_.push_back(std::move(*categories));
    co_return Expected<void>();
  }

  [[nodiscard]] double valueAt(int point, int axis) const {
    const auto [category, level] = sources_[axis];
    if (category >= 0) return categories_[category].codes[point] == level ? 1 : 0;
    return table_.columns[prepared_.coordinates[axis].column].numbers[prepared_.rows[point]];
  }

  Task<Done> fillPoints() {
    Matrix values(prepared_.rows.size(), sources_.size());
    for (int point = 0; point < values.rows(); ++point) {
      for (int axis = 0; axis < values.cols(); ++axis) {
        values(point, axis) = prepared_.coordinates[axis].scaled(valueAt(point, axis));
      }
      co_await Work{12 * values.cols()};
    }
    prepared_.points = co_await Points::from(std::move(values));
    co_return Done{};
  }

  Prepared& prepared_;
  const Table& table_;
  const std::vector<ColumnUse>& uses_;
  std::vector<int> clustered_;
  std::vector<Source> sources_;
  std::vector<Categories> categories_;
};

}  // namespace

int Preparation::columnWith(Role role) const {
  const auto found = std::ranges::find(uses, role, &ColumnUse::role);
  return found == uses.end() ? -1 : static_cast<int>(found - uses.begin());
}

std::string Prepared::rowName(int row) const {
  const int column = preparation.columnWith(Role::name);
  if (column < 0 || table->columns[column].isMissing(row)) return std::to_string(row + 1);
  return printable(textOf(table->columns[column], row), false);
}

Expected<void> checkRole(const Column& column, Role role) {
  if (role != Role::variable || column.isNumeric()) return {};
  return refuse(ErrorCode::invalidTable, "error.table.not-numeric", {{"column", column.name}});
}

Task<Expected<PreparedPtr>> prepare(TablePtr table, Preparation preparation) {
  const auto prepared = std::make_shared<Prepared>(std::move(table), std::move(preparation));
  Preparer preparer(*prepared);
  if (auto done = co_await preparer.run(); !done) co_return std::unexpected(done.error());
  co_return prepared;
}

}  // namespace clusterlab::tables
