#include "app/explain/point_table.hpp"

#include "core/evaluator.hpp"

namespace clusterlab::app {
namespace {

constexpr const char* noValue = "–";

/// The same on every page of the table: about four digits for a typical distance.
int distanceDecimals(const Points& points) {
  const double typical = points.spread() * points.spread();
  return typical > 0 ? std::max(0, 2 - static_cast<int>(std::floor(std::log10(typical)))) : 2;
}

void writeDistances(const Snapshot& snapshot, const Block& distances, int offset,
                    const Catalog& catalog, PointRow& line) {
  const int decimals = distanceDecimals(*snapshot.points);
  for (int index = 0; index < distances.cols(); ++index) {
    const double value = distances(offset, index);
    const bool wouldReadAsZero = value > 0 && value < std::pow(10.0, -decimals);
    line.cells[index] = wouldReadAsZero || decimals > 6 ? catalog.numbers().rounded({value})
                                                        : catalog.numbers().fixed(value, decimals);
  }
  const auto all = distances.row(offset);
  if (snapshot.step.phase == Phase::assign && (all == all.minCoeff()).count() > 1) {
    line.remark = catalog.plain({"table.tie"});
  }
}

/// `shares` is null where the memberships are those of the labels.
void writeMemberships(const Block* shares, int offset, const Catalog& catalog, PointRow& line) {
  double sum = 0;
  for (int index = 0; std::cmp_less(index, line.cells.size()); ++index) {
    const double share = shares != nullptr ? (*shares)(offset, index) : index == line.own ? 1 : 0;
    line.cells[index] = catalog.numbers().fixed(share, 3);
    sum += share;
  }
  line.remark = catalog.numbers().fixed(sum, 2);
}

}  // namespace

std::vector<PointRow> pointRows(const Snapshot& snapshot, Rows rows, Quantity quantity,
                                const Catalog& catalog) {
  const Step& step = snapshot.step;
  Evaluator evaluator(*snapshot.points, *snapshot.method, step.parameters);
  const Block* values = nullptr;
  if (quantity == Quantity::distances) {
    if (showsCenters(step)) values = &evaluator.distances(rows, *step.model);
  } else if (isSoft(*snapshot.method, step) && step.assignment.basis) {
    values = &evaluator.memberships(rows, *step.assignment.basis).shares;
  }

  std::vector<PointRow> lines;
  for (int offset = 0; offset < rows.count; ++offset) {
    const int row = rows.begin + offset;
    PointRow line{row, std::vector<std::string>(step.model->size(), noValue),
                  step.model->indexOf(snapshot.labels[row])};
    if (quantity == Quantity::memberships) {
      if (line.own >= 0) writeMemberships(values, offset, catalog, line);
    } else {
      if (values != nullptr) writeDistances(snapshot, *values, offset, catalog, line);
      if (snapshot.hasMoved(row)) {
        line.remark =
            clusterLetter(snapshot.earlierLabels[row]) + "→" + clusterLetter(snapshot.labels[row]);
      }
    }
    lines.push_back(std::move(line));
  }
  return lines;
}

std::vector<double> probe(const Snapshot& snapshot, const Vector& coordinates) {
  const Points point(coordinates);
  Evaluator evaluator(point, *snapshot.method, snapshot.step.parameters);
  const auto shares = evaluator.memberships({0, 1}, *snapshot.step.model).shares.row(0);
  return {shares.begin(), shares.end()};
}

}  // namespace clusterlab::app
