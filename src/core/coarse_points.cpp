#include "core/coarse_points.hpp"

#include <bit>

#include "core/simd.hpp"

namespace clusterlab {
namespace {

constexpr int quad = 4;
constexpr int centersAtOnce = 2 * quad;
using Floats = xsimd::make_sized_batch_t<float, quad>;
using FloatBits = xsimd::make_sized_batch_t<std::int32_t, quad>;

constexpr double farthestSquare = 1e20;
/// The score of a centre that only fills up its eight.
constexpr float neverNearest = 1e30F;
/// Covers products that underflow.
constexpr float leastDoubt = 1e-30F;
constexpr float floatRounding = 0x1p-24F;

/// A score carries its centre's index in its lowest bits, so that the minimum brings it along.
constexpr int indexMask = limits::clusters - 1;
static_assert(std::has_single_bit(unsigned{limits::clusters}));

Floats narrowed(Lanes low, Lanes high) {
  // xsimd converts only between types of one size, so the compiler's own vectors do it.
  using Doubles = double __attribute__((vector_size(quad * sizeof(double))));
  using Singles = float __attribute__((vector_size(sizeof(Floats))));
  const Doubles both{low.get(0), low.get(1), high.get(0), high.get(1)};
  return std::bit_cast<Floats>(__builtin_convertvector(both, Singles));
}

int roundedUp(int count, int step) { return (count + step - 1) / step * step; }

/// Fills a column of `blockRows` floats for each coordinate, and one for the squared lengths.
void convertBlock(const Points& points, Rows rows, double scale, float* columns) {
  std::array<float, blockRows> squaredLengths{};
  for (int column = 0; column < points.dimensions(); ++column, columns += blockRows) {
    const double* const source = points.column(column) + rows.begin;
    const double origin = points.mean()[column];
    for (int row = 0; row < rows.count; row += quad) {
      const Floats values = narrowed((loadLanes(source + row) - origin) * scale,
                                     (loadLanes(source + row + laneCount) - origin) * scale);
      values.store_unaligned(columns + row);
      (Floats::load_unaligned(&squaredLengths[row]) + values * values)
          .store_unaligned(&squaredLengths[row]);
    }
  }
  std::ranges::copy(squaredLengths, columns);
}

/// From columns of `blockRows` values to rows of `width`, four by four.
void transposeBlock(const float* columns, int count, int width, float* rows) {
  for (int row = 0; row < count; row += quad) {
    for (int column = 0; column < width; column += quad) {
      std::array<Floats, quad> square;
      for (int i = 0; i < quad; ++i) {
        square[i] = Floats::load_unaligned(columns + (column + i) * blockRows + row);
      }
      xsimd::transpose(square.data(), square.data() + quad);
      for (int i = 0; i < quad; ++i) square[i].store_unaligned(rows + (row + i) * width + column);
    }
  }
}

using FourPoints = std::array<const float*, quad>;

/// A vector for each point with the first four centres, and then one for each with the next four.
[[gnu::always_inline]] inline std::array<Floats, centersAtOnce> scoresOf(FourPoints points,
                                                                         int dimensions,
                                                                         const float* factors,
                                                                         const float* offsets) {
  std::array<Floats, centersAtOnce> scores;
  for (int i = 0; i < centersAtOnce; ++i)
    scores[i] = Floats::load_unaligned(offsets + i / quad * quad);
  // Unrolled, this needs more registers than there are.
#pragma GCC unroll 1
  for (int column = 0; column < dimensions; ++column, factors += centersAtOnce) {
    const Floats low = Floats::load_unaligned(factors);
    const Floats high = Floats::load_unaligned(factors + quad);
    for (int i = 0; i < quad; ++i) {
      scores[i] += low * points[i][column];
      scores[quad + i] += high * points[i][column];
    }
  }
  return scores;
}

/// The two least scores of four points. A score is a lower bound on the squared distance, less the
/// point's own squared length.
struct Podium {
  Floats first{neverNearest};
  Floats second{neverNearest};

  /// `scores` has a vector for each point, with the centres from `firstIndex` on.
  [[gnu::always_inline]] void enter(Floats* scores, int firstIndex) {
    xsimd::transpose(scores, scores + quad);
    for (int i = 0; i < quad; ++i) {
      const FloatBits bits = xsimd::bitwise_cast<std::int32_t>(scores[i]);
      const Floats score = xsimd::bitwise_cast<float>((bits & ~indexMask) | (firstIndex + i));
      second = xsimd::min(second, xsimd::max(first, score));
      first = xsimd::min(first, score);
    }
  }

  // The winner's squared length is at most twice the sum of the point's and their squared distance,
  // which turns its lower bound into an upper one.
  [[nodiscard, gnu::always_inline]] Floats margins(Floats squaredLengths, float doubt) const {
    const Floats base = squaredLengths * (1 - doubt);
    const Floats own = (first + base + squaredLengths * (6 * doubt) + leastDoubt) * (1 + 8 * doubt);
    const Floats other = xsimd::max(second + base - leastDoubt, Floats(0));
    return xsimd::sqrt(other) * (1 - doubt) - xsimd::sqrt(own);
  }
};

}  // namespace

Task<CoarsePoints> coarsen(const Points& points) {
  const int d = points.dimensions();
  const int width = roundedUp(d + 1, quad);
  const double extent = (points.highest() - points.lowest()).maxCoeff();
  CoarsePoints coarse{points.mean(), extent > 0 ? extent : 1};
  coarse.rows.resize(roundedUp(points.size(), quad), width);
  std::vector<float> columns(static_cast<std::size_t>(width) * blockRows);
  for (const Rows rows : points.blocks()) {
    convertBlock(points, rows, 1 / coarse.unit, columns.data());
    transposeBlock(columns.data(), rows.count, width, &coarse.rows(rows.begin, 0));
    co_await Work{std::int64_t{4} * rows.count * d};
  }
  co_return coarse;
}

// With s for the sum of the two squared lengths, a score is off by at most 2d roundings of s from
// its sum, d from the point's length, 128 from the index and a few from the conversions.
CoarseCenters::CoarseCenters(const CoarsePoints& points, const Model& model)
    : points_(&points),
      model_(&model),
      doubt_(static_cast<float>(4 * points.rows.cols() + 160) * floatRounding) {
  const auto d = static_cast<int>(points.origin.size());
  const int places = roundedUp(model.size(), centersAtOnce);
  factors_.resize(static_cast<std::size_t>(places) * d);
  offsets_.fill(neverNearest);
  for (int index = 0; index < model.size(); ++index) {
    const int place = index % centersAtOnce;
    float* const factors = &factors_[(index - place) * d + place];
    double squaredLength = 0;
    for (int column = 0; column < d; ++column) {
      const double value = (model.centers(index, column) - points.origin[column]) / points.unit;
      squaredLength += value * value;
      if (squaredLength > farthestSquare) {
        factors_.clear();
        return;
      }
      factors[column * centersAtOnce] = static_cast<float>(-2 * value);
    }
    offsets_[index] = static_cast<float>(squaredLength) * (1 - doubt_);
  }
}

void CoarseCenters::findNearest(std::span<const int> rows, CertainNearest& nearest) const {
  if (factors_.empty()) {
    nearest.margins.fill(0);
    return;
  }
  const auto count = static_cast<int>(rows.size());
  const auto d = static_cast<int>(points_->origin.size());
  const auto width = static_cast<int>(points_->rows.cols());
  const int k = model_->size();
  const Label* const ids = model_->ids.data();
  const float* const values = points_->rows.data();
  const float* const factors = factors_.data();
  const float doubt = doubt_;
  for (int at = 0; at < count; at += quad) {
    FourPoints points{};
    for (int i = 0; i < quad; ++i) points[i] = values + rows[std::min(at + i, count - 1)] * width;
    Podium podium;
    for (int first = 0; first < k; first += centersAtOnce) {
      auto scores = scoresOf(points, d, factors + first * d, &offsets_[first]);
      podium.enter(scores.data(), first);
      podium.enter(scores.data() + quad, first + quad);
    }
    const Floats squaredLengths(points[0][d], points[1][d], points[2][d], points[3][d]);
    podium.margins(squaredLengths, doubt).store_unaligned(&nearest.margins[at]);
    for (int i = 0; i < quad; ++i) {
      nearest.ids[at + i] = ids[std::bit_cast<int>(podium.first.get(i)) & indexMask];
    }
  }
}

}  // namespace clusterlab
