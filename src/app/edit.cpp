#include "app/edit.hpp"

#include <algorithm>

#include "core/input/matrix.hpp"
#include "core/input/options_format.hpp"
#include "core/text/catalog.hpp"

namespace clusterlab::app {
namespace {

using Edited = Expected<void>;

void setPoints(Document& document, PointsPtr points) {
  document.points = std::move(points);
  document.source.id.clear();
}

/// Shared parts are immutable, so they change by way of a copy.
template <class T, class Change>
void changeShared(std::shared_ptr<const T>& shared, Change change) {
  T copy = *shared;
  change(copy);
  shared = std::make_shared<const T>(std::move(copy));
}

/// Of the document's own start and the pinned one.
template <class Change>
void changePartitions(Document& document, Change change) {
  for (Options* options : {&document.options, document.pinned ? &*document.pinned : nullptr}) {
    if (options == nullptr) continue;
    if (auto* labels = std::get_if<LabelsPtr>(&options->start)) changeShared(*labels, change);
  }
}

Edited checkMagnitude(const Matrix& values) {
  if ((values.array().abs() <= limits::magnitude).all()) return {};
  return refuse(ErrorCode::tooLarge, "error.coordinate-size",
                {{"limit", Number{limits::magnitude}}});
}

/// After O4 comes O5.
std::string nameAfter(const Names& names) {
  const std::string last = names.empty() ? "" : names.back();
  const std::size_t digits = last.find_last_not_of("0123456789") + 1;
  if (digits == last.size() || last.size() - digits > 8) return std::to_string(names.size() + 1);
  return last.substr(0, digits) + std::to_string(std::stoi(last.substr(digits)) + 1);
}

Task<Edited> apply(Document& document, const AddPoints& edit) {
  const Points& points = *document.points;
  const auto size = static_cast<int>(points.size() + edit.rows.rows());
  if (auto fits = checkSize(size, points.dimensions()); !fits) co_return fits;
  if (auto fits = checkMagnitude(edit.rows); !fits) co_return fits;
  setPoints(document, co_await points.spliced({}, points.size(), edit.rows));
  changePartitions(document, [&](Labels& all) { all.resize(size, noLabel); });
  if (document.names) {
    changeShared(document.names, [&](Names& names) {
      while (std::cmp_less(names.size(), size)) names.push_back(nameAfter(names));
    });
  }
  co_return Edited{};
}

Task<Edited> apply(Document& document, const MovePoint& edit) {
  if (edit.row >= document.points->size() || edit.to.size() != document.points->dimensions())
    co_return Edited{};
  if (auto fits = checkMagnitude(edit.to); !fits) co_return fits;
  if (document.points->row(edit.row) == edit.to) co_return Edited{};
  setPoints(document, co_await document.points->spliced({edit.row}, edit.row, edit.to));
  co_return Edited{};
}

/// Without points the document is an empty plane, whatever table it held before.
void forgetColumns(Document& document) {
  if (document.points->dimensions() != 2) document.options.start = Options().start;
  document = {.options = document.options};
}

Task<Edited> apply(Document& document, const RemovePoints& edit) {
  if (edit.rows.empty()) co_return Edited{};
  const std::vector<int> gone = edit.distinctRows();
  const auto leaveOut = [&gone](auto& all) {
    auto kept = all.begin() + gone.front();
    for (std::size_t i = 0; i < gone.size(); ++i) {
      const auto end = i + 1 < gone.size() ? all.begin() + gone[i + 1] : all.end();
      kept = std::move(all.begin() + gone[i] + 1, end, kept);
    }
    all.erase(kept, all.end());
  };
  setPoints(document, co_await document.points->spliced(gone, 0, {}));
  changePartitions(document, leaveOut);
  if (document.names) changeShared(document.names, leaveOut);
  if (document.points->size() == 0) forgetColumns(document);
  co_return Edited{};
}

Edited apply(Document& document, const RenamePoint& edit) {
  const auto name = cleanName(edit.name);
  if (!name) return std::unexpected(name.error());
  Names names(document.points->size());
  for (int row = 0; row < document.points->size(); ++row) {
    names[row] = pointName(row, document.pointNames());
  }
  if (names[edit.row] == *name) return {};
  names[edit.row] = name->empty() ? pointName(edit.row, {}) : *name;
  document.names = std::make_shared<const Names>(std::move(names));
  return {};
}

Edited apply(Document& document, const PaintPoints& edit) {
  const auto* painted = std::get_if<LabelsPtr>(&document.options.start);
  Labels labels = painted != nullptr ? **painted : Labels(document.points->size(), noLabel);
  bool changed = false;
  for (const int row : edit.rows) changed |= std::exchange(labels[row], edit.label) != edit.label;
  if (!changed) return {};
  document.options.start = std::make_shared<const Labels>(std::move(labels));
  document.options.k = std::max(document.options.k, edit.label + 1);
  return {};
}

Edited apply(Document& document, const SetStart& edit) {
  if (const auto* model = std::get_if<ModelPtr>(&edit.start)) {
    if (auto fits = checkMagnitude((*model)->centers); !fits) return fits;
    document.options.k = (*model)->size();
  }
  document.options.start = edit.start;
  return {};
}

Vector farthestPoint(const Points& points, const Model& model) {
  Vector farthest = points.mean();
  double largest = -1;
  Nearest nearest;
  for (const Rows rows : points.blocks()) {
    findNearest(points, rows, model, nearest);
    const auto* found = std::max_element(&nearest.distances[0], &nearest.distances[0] + rows.count);
    if (*found <= largest) continue;
    largest = *found;
    farthest = points.row(rows.begin + (found - nearest.distances.data()));
  }
  return farthest;
}

Edited apply(Document& document, const SetClusterCount& edit) {
  if (auto k = readClusterCount(edit.k); !k) return std::unexpected(k.error());
  Options& options = document.options;
  auto* labels = std::get_if<LabelsPtr>(&options.start);
  if (labels != nullptr && edit.k < options.k) {
    changeShared(*labels, [&](Labels& all) {
      std::ranges::replace_if(all, [&](Label id) { return id >= edit.k; }, noLabel);
    });
  }
  if (auto* model = std::get_if<ModelPtr>(&options.start)) {
    while ((*model)->size() != edit.k) {
      const int size = (*model)->size();
      Matrix centers = (*model)->centers;
      centers.conservativeResize(std::min(size + 1, edit.k), Eigen::NoChange);
      if (size < edit.k) centers.row(size) = farthestPoint(*document.points, **model);
      *model = std::make_shared<const Model>(std::move(centers));
    }
  }
  options.k = edit.k;
  return {};
}

Edited apply(Document& document, const SetSeed& edit) {
  document.options.seed = edit.seed;
  return {};
}

Edited apply(Document& document, const SetMethod& edit) {
  Options& options = document.options;
  // Lines and rings need starts of their own. One that was made by hand stays.
  const auto* const* rule = std::get_if<const StartRule*>(&options.start);
  if (rule != nullptr && (edit.method->ownStart != nullptr || *rule == options.method->ownStart)) {
    options.start = standardStart(*edit.method);
  }
  options.method = edit.method;
  return {};
}

Edited apply(Document& document, const SetParameter& edit) {
  if (edit.parameter->choices.empty()) {
    const auto valid = readParameter(edit.value, *edit.parameter);
    if (!valid) return std::unexpected(valid.error());
  }
  document.options.parameters.set(*edit.parameter, edit.value);
  return {};
}

Edited apply(Document& document, const ReplaceDocument& edit) {
  document = edit.document;
  return {};
}

/// Only edits of the points are tasks by themselves.
Task<Edited> asTask(Task<Edited> task) { return task; }
Task<Edited> asTask(Edited outcome) { co_return outcome; }

}  // namespace

std::vector<int> RemovePoints::distinctRows() const {
  std::vector<int> sorted = rows;
  std::ranges::sort(sorted);
  sorted.erase(std::ranges::unique(sorted).begin(), sorted.end());
  return sorted;
}

Task<Expected<Document>> updateInSlices(Document document, Edit edit) {
  const bool editsPoints =
      std::holds_alternative<AddPoints>(edit) || std::holds_alternative<MovePoint>(edit) ||
      std::holds_alternative<RemovePoints>(edit) || std::holds_alternative<RenamePoint>(edit);
  if (document.hasFixedPoints() && editsPoints) {
    co_return refuse(ErrorCode::invalidOption,
                     document.table ? "error.table-points" : "error.fixed-points");
  }
  const Edited outcome =
      co_await std::visit([&](const auto& one) { return asTask(app::apply(document, one)); }, edit);
  co_return outcome.transform([&] { return std::move(document); });
}

Expected<Document> update(Document document, const Edit& edit) {
  return drain(updateInSlices(std::move(document), edit));
}

}  // namespace clusterlab::app
