#include "support/matchers.hpp"
#include "support/sessions.hpp"

namespace clusterlab::testing {

TEST_CASE("a drag in a large set is a job, whose last move is made before any other action") {
  // Equal points have no run to wait for.
  const app::Document first{.points = pointsOf(Matrix::Zero(2000, 256))};
  app::Session session({first});
  session.dispatch(app::SetView{{.axes = app::Axes{0, 1}}});
  for (const double to : {1, 2, 3}) {
    session.dispatch(app::EditDocument{app::MovePoint{7, Vector::Constant(256, to)}, 5});
  }
  CHECK(session.document() == first);
  CHECK_FALSE(session.settled());

  session.dispatch(app::Undo{});
  CHECK(session.document() == first);
  session.dispatch(app::Redo{});
  const Points& moved = *session.document().points;
  CHECK(moved(7, 255) == 3);
  CHECK(moved.highest()[0] == 3);
  CHECK_THAT(moved.mean()[100], closeTo(3.0 / 2000));
}

}  // namespace clusterlab::testing
