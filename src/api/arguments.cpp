#include "api/arguments.hpp"

#include "core/evaluator.hpp"
#include "core/input/matrix.hpp"
#include "core/input/options_format.hpp"

namespace clusterlab::api {

Expected<PointsPtr> readSharedPoints(const Value& points) {
  auto read = readPoints(points);
  if (!read) return std::unexpected(read.error());
  return std::make_shared<const Points>(std::move(*read));
}

Expected<RunArguments> readRunArguments(const Value& points, const Value& options,
                                        std::string_view ownKey) {
  const auto data = readSharedPoints(points);
  if (!data) return std::unexpected(data.error());
  const auto settings = readOptions(options, **data, "options", {&ownKey, 1});
  if (!settings) return std::unexpected(settings.error());
  return RunArguments{*data, *settings};
}

Value labelsValue(const Points& points, const Method& method, const Step& step) {
  return writeLabels(drain(labelsAt(points, method, step)), *step.model);
}

}  // namespace clusterlab::api
