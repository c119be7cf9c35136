#include "core/picture/edge_points.hpp"

#include <catch_amalgamated.hpp>

#include "core/picture/synthetic_pictures.hpp"
#include "core/run.hpp"

namespace clusterlab::pictures {
namespace {

/// 12 × 16 pixels, of which the top 5 rows are `upper`.
Matrix edgesOfBands(Pixel upper, Pixel lower) {
  Picture picture{12, 16, std::vector<Pixel>(std::size_t{12} * 16, lower)};
  std::fill_n(picture.pixels.begin(), 12 * 5, upper);
  return drain(edgePoints(picture));
}

}  // namespace

TEST_CASE("Edges are one point thick and lie between the pixels, counted from the bottom") {
  // Red and this grey are equally light, and black differs from nothing only in opacity.
  for (const Matrix& edges : {edgesOfBands({{0, 0, 0}}, {{255, 255, 255}}),
                              edgesOfBands({{255, 0, 0}}, {{127, 127, 127}}),
                              edgesOfBands({{0, 0, 0}}, {{0, 0, 0}, 0})}) {
    REQUIRE(edges.rows() == 10);
    for (int row = 0; row < 10; ++row) {
      CHECK(edges(row, 0) == row + 1.5);
      CHECK(edges(row, 1) == Catch::Approx(11));
    }
  }
}

TEST_CASE("Edges are not found in one colour, nor between hidden colours") {
  CHECK(edgesOfBands({{9, 99, 9}}, {{9, 99, 9}}).rows() == 0);
  CHECK(edgesOfBands({{255, 0, 0}, 0}, {{0, 0, 255}, 0}).rows() == 0);
}

TEST_CASE("Edges of three noisy circles give each to within 2 pixels in 18 of 20 pictures") {
  const Method* shells = methodNamed("shells");
  Options options{.method = shells, .k = 3, .start = standardStart(*shells)};
  options.parameters.set(parameter::tolerance, 1e-4);
  int solved = 0;
  for (Seed seed = 1; seed <= 20; ++seed) {
    const Picture picture = drain(paintMotif(*motifNamed("discs"), seed));
    const auto points = std::make_shared<const Points>(drain(edgePoints(picture)));
    const ModelPtr found = drain(cluster(points, options)).value().last.model;
    solved += int{std::ranges::all_of(layoutOf(seed), [&](const Circle& drawn) {
      for (int index = 0; index < found->size(); ++index) {
        if (std::hypot(found->centers(index, 0) - drawn.x, found->centers(index, 1) - drawn.y) <=
                2 &&
            std::abs(found->radii[index] - drawn.radius) <= 2) {
          return true;
        }
      }
      return false;
    })};
  }
  CHECK(solved >= 18);
}

}  // namespace clusterlab::pictures
