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

TEST_CASE("erasing and spraying in a large set go on while earlier edits are still being made") {
  Matrix rows = Matrix::Zero(2000, 256);
  rows.col(0) = Eigen::VectorXd::LinSpaced(2000, 0, 1999);
  app::Session session({{.points = pointsOf(rows), .options = {.k = 1}}});
  session.dispatch(app::SetView{{.axes = app::Axes{0, 1}}});
  const auto firstValues = [&] {
    return valuesOf(session.document().points->rows().topLeftCorner(4, 1));
  };
  const auto beginWork = [&] { session.work([] { return 0.0; }, 0); };

  session.dispatch(app::EditDocument{app::RemovePoints{{3, 1}}, 5});
  beginWork();
  session.dispatch(app::EditDocument{app::RemovePoints{{3, 4}}, 5});
  session.dispatch(app::EditDocument{app::RemovePoints{{4, 6}}, 5});
  REQUIRE(session.document().points->size() == 2000);
  // Its row would be another by the time that it is applied.
  session.dispatch(app::EditDocument{app::RemovePoints{{1999}}, 6});
  CHECK(firstValues() == Doubles{0, 2, 5, 7});
  CHECK(session.document().points->size() == 1996);

  for (const double value : {-1, -2, -3}) {
    session.dispatch(app::EditDocument{app::AddPoints{Matrix::Constant(1, 256, value)}, 7});
    beginWork();
  }
  session.settle();
  CHECK(valuesOf(session.document().points->rows().bottomLeftCorner(4, 1)) ==
        Doubles{1999, -1, -2, -3});
  session.dispatch(app::Undo{});
  session.dispatch(app::Undo{});
  CHECK(firstValues() == Doubles{0, 1, 2, 3});
}

}  // namespace clusterlab::testing
