#pragma once

// Distances in single precision, from dot products, take a third of the time of exact ones. They
// decide a label only where the rounding cannot matter.

#include <array>
#include <span>
#include <vector>

#include "core/job.hpp"
#include "core/limits.hpp"
#include "core/model.hpp"

namespace clusterlab {

/// The points as floats, moved to their mean and scaled into the cube from −1 to 1.
struct CoarsePoints {
  Vector origin;
  double unit = 1;
  /// Row by row, so that picked rows are read as quickly as consecutive ones. The coordinates are
  /// followed by their squared length, and by zeros up to a multiple of four.
  Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> rows;
};

/// There is at least one point.
Task<CoarsePoints> coarsen(const Points& points);

struct CertainNearest {
  std::array<Label, blockRows> ids;
  /// Every other centre is farther away by at least this much, in the units of the coarse points.
  /// Where it is not above 0, the id means nothing.
  std::array<float, blockRows> margins;
};

/// A model's centres, made ready for the coarse points.
class CoarseCenters {
 public:
  /// Both must outlive this.
  CoarseCenters(const CoarsePoints& points, const Model& model);

  /// For at most `blockRows` rows.
  void findNearest(std::span<const int> rows, CertainNearest& nearest) const;

 private:
  const CoarsePoints* points_;
  const Model* model_;
  /// Bounds the rounding of a squared distance, as a share of the two squared lengths.
  float doubt_;
  /// −2 times the coordinates, eight centres side by side. Empty if one is too far out for floats.
  std::vector<float> factors_;
  /// The squared lengths, less the doubt.
  std::array<float, limits::clusters> offsets_{};
};

}  // namespace clusterlab
