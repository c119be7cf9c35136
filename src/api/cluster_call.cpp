#include "api/cluster_call.hpp"

#include "api/arguments.hpp"
#include "api/prototype_fields.hpp"
#include "core/evaluator.hpp"
#include "core/input/fields.hpp"
#include "core/run.hpp"

namespace clusterlab::api {
namespace {

Value::Numbers membershipRows(const Points& points, const Method& method, const Step& step) {
  const int k = step.model->size();
  Value::Numbers values(static_cast<std::size_t>(points.size()) * k);
  Eigen::Map<Matrix> table(values.data(), points.size(), k);
  Evaluator evaluator(points, method, step.parameters);
  for (const Rows rows : points.blocks()) {
    if (const LabelsPtr& crisp = step.assignment.partition) {
      for (int row = rows.begin; row < rows.end(); ++row) {
        table(row, step.model->indexOf((*crisp)[row])) = 1;
      }
    } else {
      table.middleRows(rows.begin, rows.count) =
          evaluator.memberships(rows, *step.model).shares.topRows(rows.count).matrix();
    }
  }
  return values;
}

Value::List writeNotices(const Notices& notices, const Catalog& catalog) {
  Value::List list;
  for (const Notice& notice : notices) {
    list.emplace_back(
        Value::Object{{"code", notice.code}, {"message", catalog.plain(notice.message)}});
  }
  return list;
}

}  // namespace

Expected<Value> clusterCall(const Value& points, const Value& options, const Catalog& catalog) {
  const auto arguments = readRunArguments(points, options, "steps");
  if (!arguments) return std::unexpected(arguments.error());
  const auto& [data, settings] = *arguments;
  const auto withSteps = readFlag(options["steps"], "steps", false);
  if (!withSteps) return std::unexpected(withSteps.error());

  Value::List steps;
  const Observer keepStep = [&steps](const Step& step) {
    if (step.phase == Phase::start) steps.clear();
    Value::Object fields{{"phase", nameOf(step.phase)}, {"objective", step.objective()}};
    addPrototypeFields(*step.model, fields);
    if (step.warmUp != nullptr) fields.emplace_back("warmUp", step.warmUp->id);
    steps.emplace_back(std::move(fields));
  };
  const auto result = drain(cluster(data, settings, *withSteps ? keepStep : Observer{}));
  if (!result) return std::unexpected(result.error());

  const Method& method = *settings.method;
  const Step& last = result->last;
  Value::Object fields{{"method", method.id},
                       {"objective", last.objective()},
                       {"iterations", last.iteration},
                       {"outcome", nameOf(result->outcome)},
                       {"notices", writeNotices(result->notices, catalog)}};
  addPrototypeFields(*last.model, fields);
  fields.emplace_back("labels", labelsValue(*data, method, last));
  if (method.fuzzy) {
    fields.emplace_back("m", last.parameters[parameter::fuzzifier]);
    fields.emplace_back("memberships", membershipRows(*data, method, last));
  }
  if (*withSteps) fields.emplace_back("steps", std::move(steps));
  return fields;
}

}  // namespace clusterlab::api
