#include "core/input/matrix.hpp"

#include <cmath>

#include "core/limits.hpp"

namespace clusterlab {
namespace {

class MatrixReader {
 public:
  MatrixReader(std::string_view name, ErrorCode code) : name_(name), code_(code) {}

  [[nodiscard]] Expected<Points> read(const Value& value) const {
    if (const auto* rows = value.as<Value::List>()) return fromRows(*rows);
    const auto* data = value["data"].as<Value::Numbers>();
    const auto* dimensions = value["dimensions"].as<double>();
    if (data == nullptr || dimensions == nullptr) return fault("error.matrix.form");
    return fromPacked(*data, *dimensions);
  }

 private:
  [[nodiscard]] std::unexpected<Error> fault(const char* key,
                                             std::vector<Argument> arguments = {}) const {
    arguments.push_back({"name", std::string(name_)});
    return refuse(code_, key, std::move(arguments));
  }

  [[nodiscard]] std::unexpected<Error> badCell(std::size_t row, std::size_t column,
                                               const Value& cell) const {
    const auto* number = cell.as<double>();
    const bool tooLarge = number != nullptr && std::isfinite(*number);
    auto error = fault(tooLarge ? "error.matrix.magnitude" : "error.matrix.cell",
                       {{"row", static_cast<std::int64_t>(row + 1)},
                        {"column", static_cast<std::int64_t>(column + 1)},
                        {"found", cell.excerpt()},
                        {"limit", Number{limits::magnitude}}});
    if (tooLarge) error.error().code = ErrorCode::tooLarge;
    return error;
  }

  [[nodiscard]] Expected<Points> fromRows(const Value::List& rows) const {
    if (rows.empty()) return Points(Matrix(0, 2));
    Value::Numbers data;
    std::size_t width = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (const auto* numbers = rows[row].as<Value::Numbers>()) {
        data.insert(data.end(), numbers->begin(), numbers->end());
      } else if (const auto* cells = rows[row].as<Value::List>()) {
        for (std::size_t column = 0; column < cells->size(); ++column) {
          const auto* number = (*cells)[column].as<double>();
          if (number == nullptr) return badCell(row, column, (*cells)[column]);
          data.push_back(*number);
        }
      } else {
        return fault("error.matrix.row",
                     {{"row", static_cast<std::int64_t>(row + 1)}, {"found", rows[row].excerpt()}});
      }
      if (row == 0) width = data.size();
      if (data.size() != (row + 1) * width) {
        return fault("error.matrix.ragged",
                     {{"row", static_cast<std::int64_t>(row + 1)},
                      {"count", static_cast<std::int64_t>(data.size() - row * width)},
                      {"expected", static_cast<std::int64_t>(width)}});
      }
    }
    return fromPacked(data, static_cast<double>(width));
  }

  [[nodiscard]] Expected<Points> fromPacked(const Value::Numbers& data, double dimensions) const {
    if (!(dimensions >= 1) || dimensions != std::floor(dimensions)) {
      return fault("error.matrix.dimensions");
    }
    const auto count = static_cast<double>(data.size());
    if (auto size = checkSize(count / dimensions, dimensions); !size) {
      return std::unexpected(size.error());
    }
    const auto width = static_cast<std::size_t>(dimensions);
    if (data.size() % width != 0) {
      return fault("error.matrix.length",
                   {{"count", Number{count}}, {"width", Number{dimensions}}});
    }
    Points points(Eigen::Map<const Matrix>(data.data(), static_cast<int>(data.size() / width),
                                           static_cast<int>(width)));
    const auto inRange = [](double value) { return std::abs(value) <= limits::magnitude; };
    // A NaN may slip past the bounds, but not past the spread.
    if (std::ranges::all_of(points.lowest(), inRange) &&
        std::ranges::all_of(points.highest(), inRange) && !std::isnan(points.spread())) {
      return points;
    }
    const std::size_t bad = std::ranges::find_if_not(data, inRange) - data.begin();
    return badCell(bad / width, bad % width, data[bad]);
  }

  std::string_view name_;
  ErrorCode code_;
};

}  // namespace

Expected<Points> readPoints(const Value& value, std::string_view name, ErrorCode code) {
  return MatrixReader(name, code).read(value);
}

Expected<void> checkSize(double rows, double columns) {
  const auto past = [](const char* key, double found, int limit) {
    return refuse(ErrorCode::tooLarge, key, {{"found", Number{found}}, {"limit", limit}});
  };
  if (rows > limits::points) return past("error.limit.points", rows, limits::points);
  if (columns > limits::columns) return past("error.limit.columns", columns, limits::columns);
  if (rows * columns > limits::values) {
    return past("error.limit.values", rows * columns, limits::values);
  }
  return {};
}

Value writeMatrix(const Matrix& rows) {
  Value::Object packed;
  packed.emplace_back("data", Value::Numbers(rows.data(), rows.data() + rows.size()));
  packed.emplace_back("dimensions", static_cast<int>(rows.cols()));
  return packed;
}

Value writeLabels(const Labels& labels, const Model& model) {
  std::array<int, limits::clusters + 1> indexAfterId{};
  for (int id = noLabel; id < limits::clusters; ++id) {
    indexAfterId[id + 1] = model.indexOf(static_cast<Label>(id));
  }
  Value::Integers indices(labels.size());
  std::ranges::transform(labels, indices.begin(), [&](Label id) { return indexAfterId[id + 1]; });
  return indices;
}

}  // namespace clusterlab
