// K-Means in batch form: Forgy 1965, Lloyd 1982.

#include "core/lloyd.hpp"

namespace clusterlab {
namespace {

constexpr std::array kMeansParameters{&parameter::emptyCluster, &parameter::maxIterations};

}  // namespace

extern constexpr Method kMeans{
    .id = "kmeans",
    .parameters = kMeansParameters,
    .iterate = lloyd,
    .measure = squaredDistances,
    .share = shareCrisply,
};

}  // namespace clusterlab
