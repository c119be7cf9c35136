// K-Means point by point: Hartigan 1975.

#include "core/hartigan.hpp"

namespace clusterlab {
namespace {

constexpr std::array hartiganParameters{&parameter::emptyCluster, &parameter::maxIterations};

}  // namespace

extern constexpr Method hartiganKMeans{
    .id = "hartigan",
    .parameters = hartiganParameters,
    .iterate = hartigan,
    .measure = squaredDistances,
    .share = shareCrisply,
};

}  // namespace clusterlab
