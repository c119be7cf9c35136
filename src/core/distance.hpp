#pragma once

// Squared Euclidean distances, always from differences and summed in column order: each function
// here gives the same bits for the same point and centre.

#include <array>
#include <span>

#include "core/job.hpp"
#include "core/model.hpp"
#include "core/points.hpp"

namespace clusterlab {

/// `blockRows` rows, one column a cluster. Rows past the block's count hold no meaning.
using Block = Eigen::ArrayXXd;

inline double squaredDistance(const Points& points, int row, const double* center) {
  double sum = 0;
  for (int column = 0; column < points.dimensions(); ++column) {
    const double difference = points(row, column) - center[column];
    sum += difference * difference;
  }
  return sum;
}

void squaredDistances(const Points& points, Rows rows, const Model& model, Block& distances);

/// Rounding changes a distance, or its square, by far less than this share of it.
inline constexpr double distanceDoubt = 1e-12;
/// Squares that underflow change a distance by far less than this.
inline constexpr double underflowDoubt = 1e-150;

struct Nearest {
  std::array<Label, blockRows> ids;
  std::array<double, blockRows> distances;
  /// If false, no row has two nearest centres.
  bool tied;
};

/// One bit for each index into a model.
using CenterSet = std::uint32_t;

inline CenterSet allCenters(const Model& model) {
  return static_cast<CenterSet>((std::uint64_t{1} << model.size()) - 1);
}

/// Ties go to the lowest id.
void findNearest(const Points& points, Rows rows, const Model& model, Nearest& nearest);
/// The same among some of the centres.
void findNearest(Columns points, Rows rows, const Model& model, CenterSet candidates,
                 Nearest& nearest);
/// The same for at most `blockRows` picked rows.
void findNearest(const Points& points, std::span<const int> rows, const Model& model,
                 Nearest& nearest);

/// The effort of measuring `rows` against `centers` centres.
inline Work distanceWork(const Points& points, Rows rows, int centers) {
  return {std::int64_t{rows.count} * centers * (points.dimensions() + 1)};
}

}  // namespace clusterlab
