#include "core/opening.hpp"

#include "core/empty_clusters.hpp"

namespace clusterlab {
namespace {

Task<Opening> openPartition(const Points& points, const Options& options, LabelsPtr labels) {
  Partition partition = co_await partitionOf(points, *labels, options.k);
  int unlabelled = points.size();
  for (int id = 0; id < options.k; ++id) unlabelled -= partition.sizeOf(static_cast<Label>(id));
  Notices notices;
  if (unlabelled > 0) {
    notices.push_back({"unassigned-points", {"notice.unassigned", {{"count", unlabelled}}}});
  }

  const Model all(Matrix::Zero(options.k, points.dimensions()));
  const Labels unused = emptyClusters(partition, all);
  Model model = all;
  for (const Label id : unused) model.remove(id);
  model = co_await partition.means(model);

  Moves moves;
  const auto policy = static_cast<EmptyCluster>(options.parameters[parameter::emptyCluster]);
  if (policy == EmptyCluster::drop) {
    for (const Label id : unused) {
      notices.push_back({"empty-cluster", {"notice.unused.drop", {{"cluster", ClusterName{id}}}}});
    }
  } else if (!unused.empty()) {
    moves = co_await relocateInto(unused, partition, model);
    model = co_await partition.means(all);
    for (const Move& move : moves) {
      notices.push_back({"empty-cluster",
                         {"notice.unused.relocate",
                          {{"cluster", ClusterName{move.to}}, {"point", PointName{move.row}}}}});
    }
  }
  co_return Opening{std::make_shared<const Model>(std::move(model)),
                    {.partition = std::move(labels), .moves = std::move(moves)},
                    std::move(partition),
                    std::move(notices)};
}

/// A start may bring radii or directions that the method has no use for.
ModelPtr withOnly(PrototypeShape shape, const ModelPtr& start) {
  Model model(start->centers);
  model.ids = start->ids;
  if (shape == PrototypeShape::ring) model.radii = start->radii;
  if (shape == PrototypeShape::segment) model.lines = start->lines;
  return std::make_shared<const Model>(std::move(model));
}

}  // namespace

Task<Expected<void>> checkRunnable(const Points& points, const Options& options) {
  if (points.size() == 0) co_return refuse(ErrorCode::tooFewPoints, "error.no-points");
  const auto distinct = static_cast<int>((co_await firstDistinctRows(points, options.k)).size());
  if (distinct < options.k) {
    co_return refuse(ErrorCode::tooFewPoints, "error.too-few-points",
                     {{"count", distinct}, {"k", options.k}});
  }
  const double extent = (points.highest() - points.lowest()).maxCoeff();
  if (extent > 0 && extent < limits::smallestExtent) {
    co_return refuse(ErrorCode::invalidPoints, "error.extent",
                     {{"limit", Number{limits::smallestExtent}}});
  }
  const auto* labels = std::get_if<LabelsPtr>(&options.start);
  if (labels != nullptr && std::ranges::all_of(**labels, [](Label id) { return id == noLabel; })) {
    co_return refuse(ErrorCode::invalidOption, "error.nothing-painted");
  }
  co_return Expected<void>{};
}

Task<Expected<Opening>> open(const Points& points, const Options& options) {
  if (auto runnable = co_await checkRunnable(points, options); !runnable) {
    co_return std::unexpected(runnable.error());
  }
  Expected<Start> start = options.start;
  if (const auto* rule = std::get_if<const StartRule*>(&options.start)) {
    start = co_await (*rule)->choose(points, options.k, Random(options.seed));
  }
  if (!start) co_return std::unexpected(start.error());
  if (const auto* centers = std::get_if<ModelPtr>(&*start)) {
    co_return Opening{withOnly(options.method->shape, *centers)};
  }
  co_return co_await openPartition(points, options, std::get<LabelsPtr>(*start));
}

}  // namespace clusterlab
