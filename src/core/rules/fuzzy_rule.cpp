#include "core/rules/fuzzy_rule.hpp"

#include "core/evaluator.hpp"

namespace clusterlab::rules {
namespace {

/// The weighted mean and sum of squares of every variable, by West's update (1979), which needs no
/// second pass and loses no digits far from the origin.
class Shadow {
 public:
  explicit Shadow(int dimensions) : means_(dimensions), squares_(dimensions) {}

  void add(const Points& points, int row, double weight) {
    if (weight <= 0) return;
    total_ += weight;
    for (int column = 0; column < points.dimensions(); ++column) {
      const double value = points(row, column);
      const double gap = value - means_[column];
      means_[column] += weight / total_ * gap;
      squares_[column] += weight * gap * (value - means_[column]);
    }
  }

  /// None if nothing was added.
  [[nodiscard]] std::vector<FuzzySet> sets(std::span<const double> leastWidths) const {
    std::vector<FuzzySet> bells;
    for (std::size_t column = 0; total_ > 0 && column < means_.size(); ++column) {
      const double deviation = std::sqrt(std::max(squares_[column], 0.0) / total_);
      bells.push_back({means_[column], std::max(deviation, leastWidths[column])});
    }
    return bells;
  }

 private:
  double total_ = 0;
  std::vector<double> means_;
  std::vector<double> squares_;
};

}  // namespace

double Rule::strength(std::span<const double> values) const {
  double sum = 0;
  for (std::size_t index = 0; index < sets.size(); ++index)
    sum += sets[index].logDegree(values[index]);
  return std::exp(sum / static_cast<double>(sets.size()));
}

Task<Rules> projectClusters(const Points& points, const Method& method, const Step& step,
                            std::vector<double> leastWidths) {
  const Assignment& assignment = step.assignment;
  const bool soft = method.fuzzy && assignment.basis && !assignment.partition;
  const Model& model = soft ? *assignment.basis : *step.model;
  const double fuzzifier = step.parameters[parameter::fuzzifier];
  std::vector<Shadow> shadows(model.size(), Shadow(points.dimensions()));
  Evaluator evaluator(points, method, step.parameters);
  for (const Rows rows : points.blocks()) {
    const auto labels = evaluator.labels(rows, assignment);
    for (int index = 0; index < model.size(); ++index) {
      for (int offset = 0; offset < rows.count; ++offset) {
        const double weight = soft ? std::pow(evaluator.lastShares()(offset, index), fuzzifier)
                                   : static_cast<double>(labels[offset] == model.ids[index]);
        shadows[index].add(points, rows.begin + offset, weight);
      }
      co_await Work{std::int64_t{rows.count} * (60 + 10 * points.dimensions())};
    }
    co_await evaluator.work(rows, model);
  }
  Rules projected;
  for (int index = 0; index < model.size(); ++index) {
    Rule rule{shadows[index].sets(leastWidths), model.ids[index]};
    if (!rule.sets.empty()) projected.push_back(std::move(rule));
  }
  co_return projected;
}

}  // namespace clusterlab::rules
