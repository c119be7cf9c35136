#include "api/arguments.hpp"
#include "api/lab_calls.hpp"
#include "core/input/fields.hpp"
#include "core/input/matrix.hpp"
#include "core/input/options_format.hpp"
#include "core/lab/fuzzy_validity.hpp"
#include "core/lab/validity.hpp"
#include "core/opening.hpp"

namespace clusterlab::api {
namespace {

Expected<LabelsPtr> readResultLabels(const Value& result, const Points& points) {
  const auto* numbers = result["labels"].as<Value::Numbers>();
  if (numbers == nullptr || std::cmp_not_equal(numbers->size(), points.size())) {
    return refuse(ErrorCode::invalidOption, "error.result-labels", {{"points", points.size()}});
  }
  Labels labels;
  for (const double number : *numbers) {
    const auto label = readWholeNumber(number, "labels", 0, limits::clusters - 1);
    if (!label) return std::unexpected(label.error());
    labels.push_back(static_cast<Label>(*label));
  }
  return std::make_shared<const Labels>(std::move(labels));
}

Value numberOrNull(std::optional<double> number) { return number ? Value(*number) : Value(); }

Expected<FuzzyValidity> measureFuzzyResult(const Points& points, const Method& method,
                                           const Value& result) {
  const auto centers = readPoints(result["centers"], "centers", ErrorCode::invalidOption);
  if (!centers) return std::unexpected(centers.error());
  const auto m = readParameter(result["m"], parameter::fuzzifier);
  if (!m) return std::unexpected(m.error());
  const int k = centers->size();
  const auto* values = result["memberships"].as<Value::Numbers>();
  if (k > limits::clusters || centers->dimensions() != points.dimensions() || values == nullptr ||
      std::cmp_not_equal(values->size(), points.size() * k) ||
      !std::ranges::all_of(*values, [](double share) { return share >= 0 && share <= 1; })) {
    return refuse(ErrorCode::invalidOption, "error.result-memberships");
  }
  const Eigen::Map<const Matrix> table(values->data(), points.size(), k);
  Block block(blockRows, k);
  const Weights shares{points, [&](Rows rows) -> const Block& {
                         block.topRows(rows.count) = table.middleRows(rows.begin, rows.count);
                         return block;
                       }};
  return drain(measureMemberships(shares, Model(centers->rows()), *m, method));
}

}  // namespace

Expected<Value> validityCall(const Value& points, const Value& result) {
  const auto data = readSharedPoints(points);
  if (!data) return std::unexpected(data.error());
  if (auto runnable = drain(checkRunnable(**data, {.k = 1})); !runnable) {
    return std::unexpected(runnable.error());
  }
  const auto labels = readResultLabels(result, **data);
  if (!labels) return std::unexpected(labels.error());
  const Value& name = result["method"];
  const auto method = name.isNull() ? methods().front() : readRow(name, "method", methods());
  if (!method) return std::unexpected(method.error());

  Value::Object fields;
  if ((*method)->isCompact()) {
    Silhouette silhouette;
    const auto done = drain(measureSilhouette(*data, *labels, silhouette));
    // The silhouette's limit must not keep the fuzzy measures from a large result.
    if (!done && !(*method)->fuzzy) return std::unexpected(done.error());
    if (done) fields.emplace_back("silhouette", numberOrNull(silhouette.mean));
    fields.emplace_back("calinskiHarabasz", numberOrNull(drain(calinskiHarabasz(*data, *labels))));
  }
  if (!(*method)->fuzzy) return fields;
  const auto fuzzy = measureFuzzyResult(**data, **method, result);
  if (!fuzzy) return std::unexpected(fuzzy.error());
  for (const FuzzyMeasure& measure : fuzzyMeasures()) {
    if (!measure.appliesTo(**method)) continue;
    fields.emplace_back(std::string(measure.id), numberOrNull((*fuzzy).*measure.value));
  }
  return fields;
}

}  // namespace clusterlab::api
