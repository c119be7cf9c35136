#include "core/lab/package_starts.hpp"

#include "core/distance.hpp"
#include "core/lab/dendrogram.hpp"

namespace clusterlab {
namespace {

/// Centres that lie on points, with the squared distances between them.
class SpreadCenters {
 public:
  SpreadCenters(const Points& points, const std::vector<int>& rows)
      : points_(&points),
        rows_(rows),
        centers_(points.rows()(rows, Eigen::placeholders::all)),
        gaps_(Matrix::Zero(centers_.rows(), centers_.rows())),
        distances_(rows.size()) {
    for (int index = 0; index < centers_.rows(); ++index) {
      measure(rows[index]);
      replace(index, rows[index]);
    }
  }

  [[nodiscard]] const std::vector<int>& rows() const { return rows_; }

  /// Whether the row took a centre's place.
  bool offer(int row) {
    measure(row);
    int nearest = 0;
    const double least = distances_.minCoeff(&nearest);
    if (least > gaps_(closest_.first, closest_.second)) {
      const bool secondIsNearer = distances_[closest_.second] < distances_[closest_.first];
      replace(secondIsNearer ? closest_.second : closest_.first, row);
      return true;
    }
    distances_[nearest] = std::numeric_limits<double>::infinity();
    if (distances_.minCoeff() <= gaps_.row(nearest).minCoeff()) return false;
    replace(nearest, row);
    return true;
  }

 private:
  void measure(int row) {
    for (int index = 0; index < centers_.rows(); ++index) {
      distances_[index] = squaredDistance(*points_, row, &centers_(index, 0));
    }
  }

  /// The row has just been measured.
  void replace(int index, int row) {
    rows_[index] = row;
    centers_.row(index) = points_->row(row);
    distances_[index] = std::numeric_limits<double>::infinity();
    gaps_.row(index) = distances_;
    gaps_.col(index) = distances_;
    gaps_.minCoeff(&closest_.first, &closest_.second);
  }

  const Points* points_;
  std::vector<int> rows_;
  Matrix centers_;
  Matrix gaps_;  // infinite on the diagonal
  Vector distances_;
  std::pair<int, int> closest_;
};

}  // namespace

Task<std::vector<int>> spssStyleRows(const Points& points, int k) {
  const std::vector<int> first = co_await firstDistinctRows(points, k);
  SpreadCenters centers(points, first);
  for (int row = first.back() + 1; row < points.size(); ++row) {
    if (centers.offer(row)) co_await Work{std::int64_t{2} * k * k};
    co_await distanceWork(points, {row, 3}, k);
  }
  co_return centers.rows();
}

Task<Expected<Start>> wardStart(const Points& points, int k, Random /*unused*/) {
  const auto tree = std::make_shared<WardTree>();
  const PointsPtr borrowed(PointsPtr{}, &points);
  if (auto built = co_await buildWardTree(borrowed, *tree); !built) {
    co_return std::unexpected(built.error());
  }
  co_return std::make_shared<const Labels>(co_await cutTree(tree, k));
}

}  // namespace clusterlab
