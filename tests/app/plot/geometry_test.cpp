#include "app/plot/geometry.hpp"

#include "support/matchers.hpp"

namespace clusterlab::testing {

TEST_CASE("a viewport centres its window, with equal scales and y upwards") {
  const app::Viewport viewport({10, 20, 400, 200}, {{0, 0}, {10, 10}});
  CHECK(viewport.toScreen({0, 10}) == app::Vec{110, 20});
  CHECK(viewport.toPlane({310, 220}) == app::Place{10, 0});
  CHECK(viewport.visible() == app::Box{{-5, 0}, {15, 10}});
  CHECK(viewport.moved({110, 220}, {110, 220}, 2) == app::Box{{-2.5, 0}, {7.5, 5}});
  CHECK(viewport.moved({0, 0}, {20, 40}, 1) == app::Box{{-6, 2}, {14, 12}});
}

TEST_CASE("a round step is 1, 2 or 5 times a power of ten, and lands on decimal numbers") {
  CHECK(app::RoundStep(0.11).times(1) == 0.2);
  CHECK(app::RoundStep(20).times(1) == 20);
  CHECK(app::RoundStep(501).times(1) == 1000);
  CHECK(app::RoundStep(0.09).nearest(0.31) == 0.3);
  CHECK_FALSE(std::signbit(app::RoundStep(1).nearest(-0.2)));
}

TEST_CASE("a window is viewable while doubles can tell its pixels apart") {
  CHECK(app::Box{{1e9, 0}, {1e9 + 1, 1}}.isViewable());
  CHECK_FALSE(app::Box{{1e15, 0}, {1e15 + 1, 1}}.isViewable());
  CHECK_FALSE(app::Box{{1, 0}, {0, 1}}.isViewable());
  CHECK_FALSE(app::Box{{0, 0}, {NAN, 1}}.isViewable());
}

}  // namespace clusterlab::testing
