#include "core/evaluator.hpp"

#include <algorithm>
#include <cmath>

#include "core/powers.hpp"
#include "core/simd.hpp"

namespace clusterlab {
namespace {

void labelByLargest(const Block& shares, const Labels& ids, std::span<Label> labels) {
  std::array<double, blockRows> largest{};
  std::array<double, blockRows> winners{};
  for (int index = 0; index < shares.cols(); ++index) {
    const double* own = shares.col(index).data();
    forLanes(static_cast<int>(labels.size()), [&](int at) {
      const Lanes share = loadLanes(own + at);
      const Lanes before = loadLanes(&largest[at]);
      xsimd::select(share > before, Lanes(index), loadLanes(&winners[at]))
          .store_unaligned(&winners[at]);
      xsimd::max(share, before).store_unaligned(&largest[at]);
    });
  }
  for (std::size_t row = 0; row < labels.size(); ++row)
    labels[row] = ids[static_cast<int>(winners[row])];
}

}  // namespace

const Block& Evaluator::distances(Rows rows, const Model& model) {
  const Method& rule = method_->ruleFor(model);
  rule.measure(*points_, rows, model, distances_);
  if (rule.logarithmic) undoLogarithms(rows.count);
  return distances_;
}

const Memberships& Evaluator::memberships(Rows rows, const Model& basis) {
  const Method& rule = method_->ruleFor(basis);
  rule.measure(*points_, rows, basis, distances_);
  rule.share(distances_, rows.count, basis, parameters_, memberships_);
  if (rule.logarithmic) undoLogarithms(rows.count);
  return memberships_;
}

void Evaluator::undoLogarithms(int rowCount) {
  const double limit = std::log(largestDistance);
  for (int index = 0; index < distances_.cols(); ++index) {
    double* const values = &distances_(0, index);
    overflowed_ = overflowed_ || std::any_of(values, values + rowCount,
                                             [limit](double value) { return value > limit; });
    exponentiate(values, rowCount);
    if (!overflowed_) continue;
    for (int row = 0; row < rowCount; ++row) values[row] = std::min(values[row], largestDistance);
  }
}

void Evaluator::addObjective(int rowCount, const Model& model, std::span<double> costs) const {
  addCosts(memberships_.weights, distances_, rowCount, costs);
  if (const auto addPenalties = method_->ruleFor(model).addPenalties) {
    addPenalties(memberships_.shares, rowCount, model, parameters_, costs);
  }
}

Weights Evaluator::weights(const Model& basis) {
  return {*points_,
          [this, &basis](Rows rows) -> const Block& { return memberships(rows, basis).weights; },
          work({0, 1}, basis).amount};
}

std::span<const Label> Evaluator::labels(Rows rows, const Assignment& assignment) {
  const std::span result = std::span(labels_).first(rows.count);
  if (assignment.partition) {
    std::copy_n(&(*assignment.partition)[rows.begin], rows.count, result.begin());
  } else if (assignment.basis) {
    labelByLargest(memberships(rows, *assignment.basis).shares, assignment.basis->ids, result);
  } else {
    std::ranges::fill(result, noLabel);
  }
  for (const Move& move : assignment.moves) {
    if (move.row >= rows.begin && move.row < rows.end()) result[move.row - rows.begin] = move.to;
  }
  if (assignment.log) assignment.log->replay(assignment.logged, rows, result);
  return result;
}

Work Evaluator::work(Rows rows, const Model& model) const {
  const std::int64_t perMembership = method_->fuzzy ? 24 : 4;
  const int axes = model.has(PrototypeShape::ellipse) ? points_->dimensions() : 1;
  return {axes * distanceWork(*points_, rows, model.size()).amount +
          perMembership * rows.count * model.size()};
}

void addCosts(const Block& weights, const Block& distances, int rowCount, std::span<double> costs) {
  for (int index = 0; index < weights.cols(); ++index) {
    costs[index] +=
        weightedSum(weights.col(index).data(), distances.col(index).data(), 0, rowCount);
  }
}

Task<std::vector<double>> weightedCosts(Evaluator evaluator, const Model& basis,
                                        const Model& model) {
  std::vector<double> costs(model.size());
  for (const Rows rows : evaluator.points().blocks()) {
    evaluator.memberships(rows, basis);
    evaluator.distances(rows, model);
    evaluator.addObjective(rows.count, model, costs);
    co_await Work{2 * evaluator.work(rows, model).amount};
  }
  co_return costs;
}

Task<Labels> labelsAt(const Points& points, const Method& method, const Step& step) {
  Evaluator evaluator(points, method, step.parameters);
  Labels labels(points.size());
  for (const Rows rows : points.blocks()) {
    std::ranges::copy(evaluator.labels(rows, step.assignment), &labels[rows.begin]);
    co_await evaluator.work(rows, *step.model);
  }
  co_return labels;
}

}  // namespace clusterlab
