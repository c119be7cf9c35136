#pragma once

// Short ways to write down points, starts and options.

#include <initializer_list>
#include <string_view>
#include <utility>
#include <vector>

#include "core/options.hpp"

namespace clusterlab::testing {

using Doubles = std::vector<double>;
using Settings = std::initializer_list<std::pair<const Parameter&, double>>;

PointsPtr pointsOf(const Matrix& rows);
/// Points with one column.
PointsPtr pointsOnLine(const Doubles& values);
/// Three overlapping groups. No two distances tie.
Matrix overlappingGroups(int size, int dimensions, Seed seed);
/// In row order.
Doubles valuesOf(const Matrix& rows);

Model modelOnLine(const Doubles& centers);
Parameters parametersOf(Settings settings);
std::pair<const Parameter&, double> whenEmpty(EmptyCluster policy);

Options fromCenters(std::string_view method, const Matrix& centers, Settings settings = {});
Options fromCentersOnLine(std::string_view method, const Doubles& centers, Settings settings = {});
Options fromLabels(std::string_view method, int k, const Labels& labels, Settings settings = {});

}  // namespace clusterlab::testing
