#pragma once

// Squared Euclidean distances, always from differences and summed in column order: each function
// here gives the same bits for the same point and centre.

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

struct Nearest {
  std::array<Label, blockRows> ids;
  std::array<double, blockRows> distances;
};

/// Ties go to the lowest id.
void findNearest(const Points& points, Rows rows, const Model& model, Nearest& nearest);

/// The effort of measuring `rows` against `centers` centres.
inline Work distanceWork(const Points& points, Rows rows, int centers) {
  return {std::int64_t{rows.count} * centers * (points.dimensions() + 1)};
}

}  // namespace clusterlab
