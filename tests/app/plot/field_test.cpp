#include "app/plot/field.hpp"

#include "support/matchers.hpp"

namespace clusterlab::testing {

TEST_CASE("the contours of fuzzy c-means are circles of Apollonius") {
  const app::MembershipField field =
      drain(app::computeField({methodNamed("fcm"),
                               std::make_shared<const Model>(Matrix{{-1, 0}, {2, 0}}),
                               {},
                               {{0, 0, 200, 200}, {{-5, -3}, {1, 3}}}},
                              5));
  // A membership of 0.8 means half the distance: the circle of radius 2 around (-2, 0).
  double length = 0;
  double worst = 0;
  for (const app::Contour& piece : field.contours) {
    if (piece.id != 0 || piece.level != 0.8F) continue;
    length += std::hypot(piece.to.x - piece.from.x, piece.to.y - piece.from.y);
    worst = std::max(worst, std::abs(std::hypot(piece.from.x + 2, piece.from.y) - 2));
  }
  CHECK(worst < 0.01);
  CHECK_THAT(length, closeTo(4 * std::numbers::pi, 0.05));
  CHECK(field.box.contains({{-5, -3}, {1, 3}}));
}

}  // namespace clusterlab::testing
