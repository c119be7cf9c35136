#include "support/trace.hpp"

#include "core/evaluator.hpp"

namespace clusterlab::testing {

Labels Trace::labelsOf(const Step& step) const { return drain(labelsAt(*points, *method, step)); }

Doubles Trace::memberships() const {
  Evaluator evaluator(*points, *method, result.last.parameters);
  Doubles values;
  for (const Rows rows : points->blocks()) {
    const Block& shares = evaluator.memberships(rows, *result.last.model).shares;
    for (int row = 0; row < rows.count; ++row) {
      for (int index = 0; index < shares.cols(); ++index) values.push_back(shares(row, index));
    }
  }
  return values;
}

Texts Trace::noticeCodes() const {
  Texts codes;
  for (const Notice& notice : result.notices) codes.emplace_back(notice.code);
  return codes;
}

Trace traceOf(const PointsPtr& points, const Options& options, std::int64_t budget) {
  Trace trace{.points = points, .method = options.method};
  Job job(cluster(points, options, [&trace](const Step& step) {
    if (step.phase == Phase::start) trace.steps.clear();
    trace.steps.push_back(step);
  }));
  while (!job.advance(budget)) ++trace.pauses;
  trace.result = job.takeResult().value();
  return trace;
}

}  // namespace clusterlab::testing
