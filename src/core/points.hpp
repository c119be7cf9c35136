#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "core/job.hpp"

namespace clusterlab {

/// One row a point or a centre.
using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Vector = Eigen::RowVectorXd;

/// Kernels read this many rows at once, also past the last point.
inline constexpr int tileRows = 8;
/// Jobs pause only between blocks of this many rows, so every sum has one fixed order.
inline constexpr int blockRows = 256;

/// At most `blockRows` consecutive rows.
struct Rows {
  int begin = 0;
  int count = 0;

  [[nodiscard]] int end() const { return begin + count; }
};

/// For `for (const Rows rows : Blocks{n})`.
struct Blocks {
  int total = 0;
  int position = 0;

  [[nodiscard]] Blocks begin() const { return *this; }
  [[nodiscard]] int end() const { return total; }
  Rows operator*() const { return {position, std::min(blockRows, total - position)}; }
  void operator++() { position += blockRows; }
  bool operator!=(int last) const { return position < last; }
};

/// Values by column, each followed by `tileRows` more that may be read.
struct Columns {
  const double* first = nullptr;
  std::ptrdiff_t stride = 0;
  int dimensions = 0;
};

/// n immutable points with d coordinates each, stored by column for the SIMD kernels.
class Points {
 public:
  explicit Points(const Eigen::Ref<const Matrix>& rows);
  /// The same as a task, for many points.
  static Task<std::shared_ptr<const Points>> from(Matrix rows);
  /// A copy without the rows `gone`, which are in rising order, and with `added` from row `place`
  /// of the copy on.
  [[nodiscard]] Task<std::shared_ptr<const Points>> spliced(std::vector<int> gone, int place,
                                                            Matrix added) const;

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int dimensions() const { return static_cast<int>(columns_.cols()); }
  [[nodiscard]] Blocks blocks() const { return {size_}; }

  double operator()(int row, int column) const { return columns_(row, column); }
  [[nodiscard]] auto row(int index) const { return columns_.row(index); }
  [[nodiscard]] auto rows() const { return columns_.topRows(size_); }

  /// Followed by `tileRows` zeros.
  [[nodiscard]] const double* column(int index) const { return &columns_.coeffRef(0, index); }
  /// The distance in memory from one column to the next.
  [[nodiscard]] std::ptrdiff_t stride() const { return columns_.rows(); }
  [[nodiscard]] Columns columns() const { return {column(0), stride(), dimensions()}; }

  /// The corners of the bounding box. These and the next two are zero if there are no points.
  [[nodiscard]] const Vector& lowest() const { return lowest_; }
  [[nodiscard]] const Vector& highest() const { return highest_; }
  [[nodiscard]] const Vector& mean() const { return mean_; }
  /// The root-mean-square distance from the mean.
  [[nodiscard]] double spread() const { return size_ > 0 ? std::sqrt(sumOfSquares_ / size_) : 0; }

 private:
  Points(Eigen::Index size, Eigen::Index dimensions);
  void copyBlock(const Eigen::Ref<const Matrix>& rows, Rows block);
  /// Once for each column, in their order.
  void measureColumn(int index);

  int size_;
  Eigen::MatrixXd columns_;
  Vector lowest_;
  Vector highest_;
  Vector mean_;
  double sumOfSquares_ = 0;
};

using PointsPtr = std::shared_ptr<const Points>;

}  // namespace clusterlab
