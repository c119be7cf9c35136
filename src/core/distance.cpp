#include "core/distance.hpp"

#include "core/simd.hpp"

namespace clusterlab {
namespace {

constexpr int anyDimensions = 0;

template <int FixedDimensions>
struct TileReader {
  const double* first;
  std::ptrdiff_t stride;
  int dimensions;

  TileReader(const Points& points, int row)
      : first(points.column(0) + row), stride(points.stride()), dimensions(points.dimensions()) {}

  [[gnu::always_inline]] Tile distancesTo(const double* center) const {
    const int count = FixedDimensions == anyDimensions ? dimensions : FixedDimensions;
    Tile sums = squaredDifferences(0, center[0]);
    for (int column = 1; column < count; ++column) {
      const Tile squares = squaredDifferences(column, center[column]);
      for (int i = 0; i < tileVectors; ++i) sums[i] += squares[i];
    }
    return sums;
  }

  [[nodiscard, gnu::always_inline]] Tile squaredDifferences(int column, double coordinate) const {
    Tile squares;
    for (int i = 0; i < tileVectors; ++i) {
      const Lanes difference = loadLanes(first + column * stride + i * laneCount) - coordinate;
      squares[i] = difference * difference;
    }
    return squares;
  }
};

template <int FixedDimensions>
void fillDistances(const Points& points, Rows rows, const Model& model, Block& distances) {
  for (int offset = 0; offset < rows.count; offset += tileRows) {
    const TileReader<FixedDimensions> reader(points, rows.begin + offset);
    for (int index = 0; index < model.size(); ++index) {
      const Tile tile = reader.distancesTo(model.center(index));
      double* target = &distances(offset, index);
      for (int i = 0; i < tileVectors; ++i) tile[i].store_unaligned(target + i * laneCount);
    }
  }
}

template <int FixedDimensions>
void fillNearest(const Points& points, Rows rows, const Model& model, Nearest& nearest) {
  const int k = model.size();
  for (int offset = 0; offset < rows.count; offset += tileRows) {
    const TileReader<FixedDimensions> reader(points, rows.begin + offset);
    Tile least = reader.distancesTo(model.center(0));
    Tile winner;
    winner.fill(Lanes(model.ids[0]));
    for (int index = 1; index < k; ++index) {
      const Tile tile = reader.distancesTo(model.center(index));
      const Lanes id(model.ids[index]);
      for (int i = 0; i < tileVectors; ++i) {
        // Ids rise, so the last centre that was strictly nearer has the largest one.
        winner[i] = xsimd::max(winner[i], id & xsimd::bitwise_cast(tile[i] < least[i]));
        least[i] = xsimd::min(least[i], tile[i]);
      }
    }
    std::array<double, tileRows> ids{};
    for (int i = 0; i < tileVectors; ++i) {
      winner[i].store_unaligned(&ids[i * laneCount]);
      least[i].store_unaligned(&nearest.distances[offset + i * laneCount]);
    }
    for (int i = 0; i < tileRows; ++i) nearest.ids[offset + i] = static_cast<Label>(ids[i]);
  }
}

}  // namespace

void squaredDistances(const Points& points, Rows rows, const Model& model, Block& distances) {
  distances.resize(blockRows, model.size());
  const auto fill = points.dimensions() == 2 ? fillDistances<2> : fillDistances<anyDimensions>;
  fill(points, rows, model, distances);
}

void findNearest(const Points& points, Rows rows, const Model& model, Nearest& nearest) {
  const auto fill = points.dimensions() == 2 ? fillNearest<2> : fillNearest<anyDimensions>;
  fill(points, rows, model, nearest);
}

}  // namespace clusterlab
