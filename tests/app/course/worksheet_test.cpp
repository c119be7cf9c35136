#include "app/course/worksheet.hpp"

#include "support/matchers.hpp"
#include "support/trace.hpp"

namespace clusterlab::testing {

TEST_CASE("a worksheet has friendly numbers, a move and no tie, and follows from its code") {
  const app::Document task = app::worksheetTask("4711");
  const Trace run = traceOf(task.points, task.options);
  CHECK((run.iterations() == 2 || run.iterations() == 3));
  for (const Step& step : run.steps) {
    for (const double coordinate : valuesOf(step.model->centers))
      CHECK(std::fmod(coordinate, 0.5) == 0);
    for (int row = 0; row < task.points->size(); ++row) {
      const Vector point = task.points->row(row);
      CHECK((point - step.model->centers.row(0)).squaredNorm() !=
            (point - step.model->centers.row(1)).squaredNorm());
    }
  }
  CHECK(valuesOf(app::worksheetTask(" 4711 ").points->rows()) == valuesOf(task.points->rows()));
  CHECK(valuesOf(app::worksheetTask("4712").points->rows()) != valuesOf(task.points->rows()));
}

TEST_CASE("a worksheet keeps its code as text, and has a solution only if asked") {
  const std::string sheet = app::writeWorksheet("<b>", true, catalogFor("de"));
  CHECK_THAT(sheet, mentions("Aufgabe &lt;b&gt;") && !mentions("<b>") &&
                        mentions("<h3>Iteration 2</h3>") && !mentions("⟦"));
  CHECK_THAT(app::writeWorksheet("<b>", false, catalogFor("de")),
             mentions("<svg") && !mentions("Lösung"));
}

}  // namespace clusterlab::testing
