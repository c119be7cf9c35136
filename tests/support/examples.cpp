#include "support/examples.hpp"

namespace clusterlab::testing {
namespace {

Matrix asOneColumn(const Doubles& values) {
  return Eigen::Map<const Matrix>(values.data(), std::ssize(values), 1);
}

}  // namespace

PointsPtr pointsOf(const Matrix& rows) { return std::make_shared<const Points>(rows); }

PointsPtr pointsOnLine(const Doubles& values) { return pointsOf(asOneColumn(values)); }

Matrix overlappingGroups(int size, int dimensions, Seed seed) {
  Random random(seed);
  Matrix rows(size, dimensions);
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < dimensions; ++column) {
      rows(row, column) = 3 * ((row + column) % 3) + random.normal();
    }
  }
  return rows;
}

Doubles valuesOf(const Matrix& rows) { return {rows.data(), rows.data() + rows.size()}; }

Model modelOnLine(const Doubles& centers) { return Model(asOneColumn(centers)); }

Parameters parametersOf(Settings settings) {
  Parameters parameters;
  for (const auto& [parameter, value] : settings) parameters.set(parameter, value);
  return parameters;
}

std::pair<const Parameter&, double> whenEmpty(EmptyCluster policy) {
  return {parameter::emptyCluster, std::to_underlying(policy)};
}

Options fromCenters(std::string_view method, const Matrix& centers, Settings settings) {
  return {.method = methodNamed(method),
          .k = static_cast<int>(centers.rows()),
          .start = std::make_shared<const Model>(centers),
          .parameters = parametersOf(settings)};
}

Options fromCentersOnLine(std::string_view method, const Doubles& centers, Settings settings) {
  return fromCenters(method, asOneColumn(centers), settings);
}

Options fromLabels(std::string_view method, int k, const Labels& labels, Settings settings) {
  return {.method = methodNamed(method),
          .k = k,
          .start = std::make_shared<const Labels>(labels),
          .parameters = parametersOf(settings)};
}

}  // namespace clusterlab::testing
