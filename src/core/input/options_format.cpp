#include "core/input/options_format.hpp"

#include <array>
#include <cmath>
#include <limits>

#include "core/input/fields.hpp"
#include "core/input/matrix.hpp"
#include "core/limits.hpp"
#include "core/overloaded.hpp"

namespace clusterlab {
namespace {

Expected<Label> readLabel(const Value& value, std::size_t row) {
  if (value.isNull()) return noLabel;
  const auto* number = value.as<double>();
  if (number == nullptr || !std::isfinite(*number) || *number < 0 ||
      *number != std::floor(*number)) {
    return refuse(ErrorCode::invalidOption, "error.label",
                  {{"row", static_cast<std::int64_t>(row + 1)}, {"found", value.excerpt()}});
  }
  if (*number >= limits::clusters) return std::unexpected(readClusterCount(*number + 1).error());
  return static_cast<Label>(*number);
}

Expected<Start> readLabels(const Value& value, const Points& points) {
  const auto* numbers = value.as<Value::Numbers>();
  const auto* list = value.as<Value::List>();
  if (numbers == nullptr && list == nullptr) {
    return refuse(ErrorCode::invalidOption, "error.start.form");
  }
  Labels labels(numbers != nullptr ? numbers->size() : list->size());
  if (std::cmp_not_equal(labels.size(), points.size())) {
    return refuse(ErrorCode::invalidOption, "error.label-count",
                  {{"found", static_cast<std::int64_t>(labels.size())}, {"points", points.size()}});
  }
  for (std::size_t row = 0; row < labels.size(); ++row) {
    const auto label =
        numbers != nullptr ? readLabel((*numbers)[row], row) : readLabel((*list)[row], row);
    if (!label) return std::unexpected(label.error());
    labels[row] = *label;
  }
  return std::make_shared<const Labels>(std::move(labels));
}

Expected<Start> readCenters(const Value& value, const Points& points) {
  const auto centers = readPoints(value, "start.centers", ErrorCode::invalidOption);
  if (!centers) return std::unexpected(centers.error());
  if (centers->size() == 0) return refuse(ErrorCode::invalidOption, "error.start.form");
  if (centers->dimensions() != points.dimensions()) {
    return refuse(ErrorCode::invalidOption, "error.center-width",
                  {{"found", centers->dimensions()}, {"expected", points.dimensions()}});
  }
  if (auto k = readClusterCount(centers->size()); !k) return std::unexpected(k.error());
  return std::make_shared<const Model>(centers->rows());
}

Expected<Start> readStart(const Value& value, const Points& points) {
  if (value.as<std::string>() != nullptr) return readRow(value, "start", startRules());
  const auto* fields = value.as<Value::Object>();
  if (fields != nullptr && fields->size() == 1) {
    const auto& [key, content] = fields->front();
    if (key == "labels") return readLabels(content, points);
    if (key == "centers") return readCenters(content, points);
  }
  return refuse(ErrorCode::invalidOption, "error.start.form");
}

/// 0 if the start says nothing about k.
int impliedClusterCount(const Start& start) {
  return std::visit(Overloaded{
                        [](const StartRule*) { return 0; },
                        [](const LabelsPtr& labels) {
                          return labels->empty() ? 0 : std::ranges::max(*labels) + 1;
                        },
                        [](const ModelPtr& model) { return model->size(); },
                    },
                    start);
}

Expected<int> readClusterCountFor(const Value& value, const Start& start) {
  const int implied = impliedClusterCount(start);
  if (value.isNull()) {
    if (implied == 0) return refuse(ErrorCode::invalidOption, "error.k-missing");
    return implied;
  }
  const auto k = readClusterCount(value);
  if (k && (std::holds_alternative<ModelPtr>(start) ? *k != implied : *k < implied)) {
    return refuse(ErrorCode::invalidOption, "error.k-start", {{"k", *k}, {"implied", implied}});
  }
  return k;
}

Value writeStart(const Start& start) {
  return std::visit(Overloaded{
                        [](const StartRule* rule) -> Value { return rule->id; },
                        [](const LabelsPtr& labels) -> Value {
                          Value::Numbers numbers(labels->begin(), labels->end());
                          std::ranges::replace(numbers, noLabel,
                                               std::numeric_limits<double>::quiet_NaN());
                          return Value::Object{{"labels", std::move(numbers)}};
                        },
                        [](const ModelPtr& model) -> Value {
                          return Value::Object{{"centers", writeMatrix(model->centers)}};
                        },
                    },
                    start);
}

}  // namespace

Expected<int> readClusterCount(const Value& value) {
  const auto* number = value.as<double>();
  if (number != nullptr && std::isfinite(*number) && *number > limits::clusters) {
    return refuse(ErrorCode::tooLarge, "error.limit.clusters",
                  {{"found", Number{*number}}, {"limit", limits::clusters}});
  }
  return readWholeNumber(value, "k", 1, limits::clusters).transform([](double k) {
    return static_cast<int>(k);
  });
}

Expected<double> readParameter(const Value& value, const Parameter& parameter) {
  if (!parameter.choices.empty()) return readChoice(value, parameter.key, parameter.choices);
  const auto read = parameter.whole ? readWholeNumber : readNumber;
  return read(value, parameter.key, parameter.least, parameter.most);
}

Expected<Options> readOptions(const Value& value, const Points& points, std::string_view name,
                              std::span<const std::string_view> otherKeys) {
  std::vector<std::string_view> known{"method", "k", "start", "seed"};
  for (const Parameter* parameter : allParameters()) known.push_back(parameter->key);
  known.insert(known.end(), otherKeys.begin(), otherKeys.end());
  if (auto keys = checkKeys(value, name, known); !keys) return std::unexpected(keys.error());

  Options options;
  if (const Value& field = value["method"]; !field.isNull()) {
    const auto method = readRow(field, "method", methods());
    if (!method) return std::unexpected(method.error());
    options.method = *method;
  }
  if (const Value& field = value["start"]; !field.isNull()) {
    const auto start = readStart(field, points);
    if (!start) return std::unexpected(start.error());
    options.start = *start;
  }
  if (const Value& field = value["seed"]; !field.isNull()) {
    const auto seed = readWholeNumber(field, "seed", 0, std::numeric_limits<Seed>::max());
    if (!seed) return std::unexpected(seed.error());
    options.seed = static_cast<Seed>(*seed);
  }
  for (const Parameter* parameter : allParameters()) {
    if (value[parameter->key].isNull()) continue;
    const auto setting = readParameter(value[parameter->key], *parameter);
    if (!setting) return std::unexpected(setting.error());
    options.parameters.set(*parameter, *setting);
  }
  const auto k = readClusterCountFor(value["k"], options.start);
  if (!k) return std::unexpected(k.error());
  options.k = *k;
  return options;
}

Value::Object writeOptions(const Options& options) {
  Value::Object fields{{"method", options.method->id},
                       {"k", options.k},
                       {"start", writeStart(options.start)},
                       {"seed", static_cast<double>(options.seed)}};
  for (const Parameter* parameter : allParameters()) {
    if (!options.parameters.isSet(*parameter)) continue;
    const double setting = options.parameters[*parameter];
    fields.emplace_back(std::string(parameter->key),
                        parameter->choices.empty()
                            ? Value(setting)
                            : Value(parameter->choices[static_cast<std::size_t>(setting)]));
  }
  return fields;
}

}  // namespace clusterlab
