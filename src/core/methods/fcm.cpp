// Fuzzy c-means: Dunn 1973, Bezdek 1981.

#include "core/alternate.hpp"
#include "core/fit.hpp"
#include "core/lloyd.hpp"

namespace clusterlab {

extern constexpr Method fuzzyCMeans{
    .id = "fcm",
    .fuzzy = true,
    .parameters = fuzzyParameters,
    .iterate =
        [](Run& run, Opening opening) {
          const auto driver = run.parameters[parameter::fuzzifier] == 1 ? lloyd : alternate;
          return driver(run, std::move(opening));
        },
    .measure = squaredDistances,
    .share = shareByRatios,
    .refit = moveToMeans,
};

}  // namespace clusterlab
