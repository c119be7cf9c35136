#include "core/distance.hpp"

#include <bit>

#include "core/limits.hpp"
#include "core/simd.hpp"

namespace clusterlab {
namespace {

constexpr int anyDimensions = 0;

template <int FixedDimensions>
struct TileReader {
  const double* first;
  std::ptrdiff_t stride;
  int dimensions;

  TileReader(Columns points, int row)
      : first(points.first + row), stride(points.stride), dimensions(points.dimensions) {}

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
    const TileReader<FixedDimensions> reader(points.columns(), rows.begin + offset);
    for (int index = 0; index < model.size(); ++index) {
      const Tile tile = reader.distancesTo(model.center(index));
      double* target = &distances(offset, index);
      for (int i = 0; i < tileVectors; ++i) tile[i].store_unaligned(target + i * laneCount);
    }
  }
}

/// A positive double with the id in its lowest byte, which spares the conversion back.
Lanes laneId(Label id) {
  return {std::bit_cast<double>(std::bit_cast<std::uint64_t>(1.0) | static_cast<std::uint8_t>(id))};
}

/// `readerAt` gives the tile that begins at an offset into the `count` rows.
template <class ReaderAt>
[[gnu::always_inline]] inline void fillNearest(ReaderAt readerAt, int count, const Model& model,
                                               CenterSet candidates, Nearest& nearest) {
  static_assert(limits::clusters <= std::numeric_limits<CenterSet>::digits);
  const double* const centers = model.center(0);
  const Label* const ids = model.ids.data();
  const int first = std::countr_zero(candidates);
  xsimd::batch_bool<double, Lanes::arch_type> tied(false);
  for (int offset = 0; offset < count; offset += tileRows) {
    const auto reader = readerAt(offset);
    Tile least = reader.distancesTo(centers + first * reader.dimensions);
    Tile winner;
    winner.fill(laneId(ids[first]));
    for (CenterSet rest = candidates & (candidates - 1); rest != 0; rest &= rest - 1) {
      const int index = std::countr_zero(rest);
      const Tile tile = reader.distancesTo(centers + index * reader.dimensions);
      const Lanes id = laneId(ids[index]);
      for (int i = 0; i < tileVectors; ++i) {
        // Ids rise, so the last centre that was strictly nearer has the largest one.
        winner[i] = xsimd::max(winner[i], id & xsimd::bitwise_cast(tile[i] < least[i]));
        tied = tied | (tile[i] == least[i]);
        least[i] = xsimd::min(least[i], tile[i]);
      }
    }
#pragma GCC unroll 4
    for (int i = 0; i < tileVectors; ++i) {
      const int at = offset + i * laneCount;
      least[i].store_unaligned(&nearest.distances[at]);
      for (int lane = 0; lane < laneCount; ++lane) {
        nearest.ids[at + lane] =
            static_cast<Label>(std::bit_cast<std::uint64_t>(winner[i].get(lane)));
      }
    }
  }
  nearest.tied = xsimd::any(tied);
}

template <int FixedDimensions>
void nearestOfBlock(Columns points, Rows rows, const Model& model, CenterSet candidates,
                    Nearest& nearest) {
  const auto readerAt = [=](int offset) {
    return TileReader<FixedDimensions>(points, rows.begin + offset);
  };
  fillNearest(readerAt, rows.count, model, candidates, nearest);
}

}  // namespace

void squaredDistances(const Points& points, Rows rows, const Model& model, Block& distances) {
  distances.resize(blockRows, model.size());
  const auto fill = points.dimensions() == 2 ? fillDistances<2> : fillDistances<anyDimensions>;
  fill(points, rows, model, distances);
}

void findNearest(const Points& points, Rows rows, const Model& model, Nearest& nearest) {
  findNearest(points.columns(), rows, model, allCenters(model), nearest);
}

void findNearest(Columns points, Rows rows, const Model& model, CenterSet candidates,
                 Nearest& nearest) {
  const auto fill = points.dimensions == 2 ? nearestOfBlock<2> : nearestOfBlock<anyDimensions>;
  fill(points, rows, model, candidates, nearest);
}

void findNearest(const Points& points, std::span<const int> rows, const Model& model,
                 Nearest& nearest) {
  const Columns all = points.columns();
  const auto count = static_cast<int>(rows.size());
  std::array<double, std::size_t{tileRows} * limits::columns> tile;
  const auto readerAt = [&](int offset) {
    std::array<int, tileRows> picked{};
    for (int i = 0; i < tileRows; ++i) picked[i] = rows[std::min(offset + i, count - 1)];
    for (int column = 0; column < all.dimensions; ++column) {
      const double* values = all.first + column * all.stride;
      for (int i = 0; i < tileRows; i += laneCount) {
        Lanes(values[picked[i]], values[picked[i + 1]])
            .store_unaligned(&tile[column * tileRows + i]);
      }
    }
    return TileReader<anyDimensions>({tile.data(), tileRows, all.dimensions}, 0);
  };
  fillNearest(readerAt, count, model, allCenters(model), nearest);
}

}  // namespace clusterlab
