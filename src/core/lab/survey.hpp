#pragma once

#include "core/points.hpp"

namespace clusterlab {

/// Made-up answers of 400 respondents to 22 statements, from 1 to 4. Always the same, and chosen so
/// that K-Means' result depends on the order of the rows, the more so the larger k is.
Matrix syntheticSurvey();

}  // namespace clusterlab
