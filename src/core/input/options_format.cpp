#include "core/input/options_format.hpp"

#include <array>
#include <cmath>
#include <limits>

#include "core/input/fields.hpp"
#include "core/input/matrix.hpp"
#include "core/limits.hpp"
#include "core/overloaded.hpp"
#include "core/prototypes.hpp"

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

/// One row for each cluster, as wide as the points.
Expected<Matrix> readClusterRows(const Value& value, std::string_view name, const Points& points) {
  const auto rows = readPoints(value, name, ErrorCode::invalidOption);
  if (!rows) return std::unexpected(rows.error());
  if (rows->size() == 0) return refuse(ErrorCode::invalidOption, "error.start.form");
  if (rows->dimensions() != points.dimensions()) {
    return refuse(ErrorCode::invalidOption, "error.center-width",
                  {{"found", rows->dimensions()}, {"expected", points.dimensions()}});
  }
  if (auto k = readClusterCount(rows->size()); !k) return std::unexpected(k.error());
  return Matrix(rows->rows());
}

Expected<void> readRadii(const Value& value, Model& model) {
  const auto* radii = value.as<Value::Numbers>();
  if (radii == nullptr || std::cmp_not_equal(radii->size(), model.size())) {
    return refuse(ErrorCode::invalidOption, "error.radii", {{"centers", model.size()}});
  }
  for (const double radius : *radii) {
    const auto checked = readNumber(radius, "start.radii", 0, limits::magnitude);
    if (!checked) return std::unexpected(checked.error());
  }
  model.radii = *radii;
  return {};
}

Expected<void> readDirections(const Value& value, const Points& points, Model& model) {
  const auto rows = readClusterRows(value, "start.directions", points);
  if (!rows || rows->rows() != model.size() || rows->rowwise().squaredNorm().minCoeff() < 1e-200) {
    return refuse(ErrorCode::invalidOption, "error.directions",
                  {{"centers", model.size()}, {"columns", points.dimensions()}});
  }
  for (const auto row : rows->rowwise()) {
    // A direction that was written out must come back with the same bits.
    const double length = std::abs(row.norm() - 1) < 1e-14 ? 1 : row.norm();
    model.lines.push_back({row / length});
  }
  return {};
}

Expected<Start> readCenters(const Value& start, const Points& points) {
  constexpr std::array<std::string_view, 3> known{"centers", "radii", "directions"};
  if (!checkKeys(start, "start", known))
    return refuse(ErrorCode::invalidOption, "error.start.form");
  const auto centers = readClusterRows(start["centers"], "start.centers", points);
  if (!centers) return std::unexpected(centers.error());
  Model model(*centers);
  Expected<void> read;
  if (const Value& radii = start["radii"]; !radii.isNull()) read = readRadii(radii, model);
  if (const Value& directions = start["directions"]; read && !directions.isNull()) {
    read = readDirections(directions, points, model);
  }
  if (!read) return std::unexpected(read.error());
  return std::make_shared<const Model>(std::move(model));
}

Expected<Start> readStart(const Value& value, const Points& points) {
  if (value.as<std::string>() != nullptr) return readRow(value, "start", allStartRules());
  if (const auto* fields = value.as<Value::Object>()) {
    if (std::ranges::contains(*fields, "centers", &Field::key)) return readCenters(value, points);
    if (fields->size() == 1 && fields->front().key == "labels") {
      return readLabels(fields->front().value, points);
    }
  }
  return refuse(ErrorCode::invalidOption, "error.start.form");
}

Value writeCenters(const Model& model) {
  Value::Object fields{{"centers", writeMatrix(model.centers)}};
  if (!model.radii.empty()) fields.emplace_back("radii", model.radii);
  if (!model.lines.empty()) fields.emplace_back("directions", writeMatrix(directionsOf(model)));
  return fields;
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
                        [](const ModelPtr& model) { return writeCenters(*model); },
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
    options.start = standardStart(**method);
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
