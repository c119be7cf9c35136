#include "core/lab/matching.hpp"

#include "core/lab/pairing.hpp"
#include "core/prototypes.hpp"

namespace clusterlab {
namespace {

/// `costs` has a row for each of `ids` and a column for each of `referenceIds`.
Relabelling cheapestRelabelling(const Matrix& costs, const Labels& ids,
                                const Labels& referenceIds) {
  const std::vector<int> partners = cheapestPairing(costs);
  Relabelling relabelling;
  relabelling.fill(noLabel);
  Label spare = 0;
  for (std::size_t index = 0; index < ids.size(); ++index) {
    while (std::ranges::contains(referenceIds, spare)) ++spare;
    relabelling[ids[index]] = partners[index] < 0 ? spare++ : referenceIds[partners[index]];
  }
  return relabelling;
}

Matrix centerGaps(const Model& first, const Model& second) {
  Matrix gaps(first.size(), second.size());
  for (int index = 0; index < first.size(); ++index) {
    gaps.row(index) = (second.centers.rowwise() - first.centers.row(index)).rowwise().squaredNorm();
  }
  return gaps;
}

Labels idsInUse(const Vector& sizes) {
  Labels ids;
  for (int id = 0; id < sizes.size(); ++id) {
    if (sizes[id] > 0) ids.push_back(static_cast<Label>(id));
  }
  return ids;
}

double pairsWithin(const Matrix& sizes) { return (sizes.array() * (sizes.array() - 1)).sum() / 2; }

}  // namespace

Relabelling matchByCenters(const Model& model, const Model& reference) {
  return cheapestRelabelling(centerGaps(model, reference), model.ids, reference.ids);
}

bool prototypesMatch(const Points& points, const Model& first, const Model& second, double reach) {
  if (first.size() != second.size()) return false;
  Matrix apart(first.size(), second.size());
  for (int index = 0; index < first.size(); ++index) {
    for (int other = 0; other < second.size(); ++other) {
      apart(index, other) = prototypeGap(points, {first, index}, {second, other}) > reach ? 1 : 0;
    }
    if (apart.row(index).minCoeff() > 0) return false;
  }
  const std::vector<int> partners = cheapestPairing(apart);
  for (int index = 0; index < first.size(); ++index) {
    if (apart(index, partners[index]) > 0) return false;
  }
  return true;
}

Task<Matrix> countOverlaps(LabelsPtr labels, LabelsPtr reference) {
  Matrix overlaps = Matrix::Zero(limits::clusters, limits::clusters);
  for (const Rows rows : Blocks{static_cast<int>(labels->size())}) {
    for (int row = rows.begin; row < rows.end(); ++row) {
      const Label own = (*labels)[row];
      const Label other = (*reference)[row];
      if (own != noLabel && other != noLabel) ++overlaps(own, other);
    }
    co_await Work{std::int64_t{4} * rows.count};
  }
  co_return overlaps;
}

Relabelling matchByOverlap(const Matrix& overlaps) {
  const Labels ids = idsInUse(overlaps.rowwise().sum().transpose());
  const Labels referenceIds = idsInUse(overlaps.colwise().sum());
  return cheapestRelabelling(-overlaps(ids, referenceIds), ids, referenceIds);
}

double adjustedRandIndex(const Matrix& overlaps) {
  const double both = pairsWithin(overlaps);
  const double first = pairsWithin(overlaps.rowwise().sum());
  const double second = pairsWithin(overlaps.colwise().sum());
  if (both == first && both == second) return 1;
  const double count = overlaps.sum();
  const double byChance = first * second / (count * (count - 1) / 2);
  return (both - byChance) / ((first + second) / 2 - byChance);
}

}  // namespace clusterlab
