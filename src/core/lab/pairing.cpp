#include "core/lab/pairing.hpp"

#include <limits>

namespace clusterlab {
namespace {

/// Adds the rows one by one, each along a shortest augmenting path. Columns are at least as many.
class Pairing {
 public:
  explicit Pairing(const Matrix& costs)
      : costs_(&costs),
        root_(static_cast<int>(costs.cols())),
        rowPrices_(costs.rows()),
        columnPrices_(root_ + 1),
        owners_(root_ + 1, -1) {
    for (int row = 0; row < costs.rows(); ++row) add(row);
  }

  [[nodiscard]] std::vector<int> rowOfEachColumn() const {
    return {owners_.begin(), owners_.end() - 1};
  }

 private:
  void add(int row) {
    owners_[root_] = row;
    slack_.assign(root_ + 1, std::numeric_limits<double>::infinity());
    cameFrom_.assign(root_ + 1, root_);
    reached_.assign(root_ + 1, false);
    int column = root_;
    while (owners_[column] >= 0) column = reachNextFrom(column);
    for (; column != root_; column = cameFrom_[column]) {
      owners_[column] = owners_[cameFrom_[column]];
    }
  }

  int reachNextFrom(int latest) {
    reached_[latest] = true;
    const int row = owners_[latest];
    int next = -1;
    for (int column = 0; column < root_; ++column) {
      if (reached_[column]) continue;
      const double reduced = (*costs_)(row, column) - rowPrices_[row] - columnPrices_[column];
      if (reduced < slack_[column]) {
        slack_[column] = reduced;
        cameFrom_[column] = latest;
      }
      if (next < 0 || slack_[column] < slack_[next]) next = column;
    }
    const double step = slack_[next];
    for (int column = 0; column <= root_; ++column) {
      if (reached_[column]) {
        rowPrices_[owners_[column]] += step;
        columnPrices_[column] -= step;
      } else {
        slack_[column] -= step;
      }
    }
    return next;
  }

  const Matrix* costs_;
  int root_;  // a column past the last, which holds the row being added
  std::vector<double> rowPrices_;
  std::vector<double> columnPrices_;
  std::vector<int> owners_;
  std::vector<double> slack_;
  std::vector<int> cameFrom_;
  std::vector<bool> reached_;
};

}  // namespace

std::vector<int> cheapestPairing(const Matrix& costs) {
  // Solved for the transpose, in which spare columns of cost 0 stand for "no partner".
  Matrix padded = Matrix::Zero(costs.cols(), std::max(costs.rows(), costs.cols()));
  padded.leftCols(costs.rows()) = costs.transpose();
  std::vector<int> partners = Pairing(padded).rowOfEachColumn();
  partners.resize(costs.rows());
  return partners;
}

}  // namespace clusterlab
