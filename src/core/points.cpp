#include "core/points.hpp"

#include <cmath>

namespace clusterlab {

Points::Points(const Eigen::Ref<const Matrix>& rows)
    : size_(static_cast<int>(rows.rows())),
      columns_(rows.rows() + tileRows, rows.cols()),
      lowest_(Vector::Zero(rows.cols())),
      highest_(lowest_),
      mean_(lowest_) {
  // By blocks, so that the transposition stays in the cache.
  for (const Rows block : blocks()) {
    columns_.middleRows(block.begin, block.count) = rows.middleRows(block.begin, block.count);
  }
  columns_.bottomRows(tileRows).setZero();
  if (size_ == 0) return;

  double sumOfSquares = 0;
  for (int index = 0; index < dimensions(); ++index) {
    const auto values = columns_.col(index).head(size_).array();
    lowest_[index] = values.minCoeff();
    highest_[index] = values.maxCoeff();
    mean_[index] = values[0] + (values - values[0]).mean();
    sumOfSquares += (values - mean_[index]).square().sum();
  }
  spread_ = std::sqrt(sumOfSquares / size_);
}

}  // namespace clusterlab
