// Fuzzy c-means: Dunn 1973, Bezdek 1981.

#include "core/alternate.hpp"
#include "core/lloyd.hpp"
#include "core/moments.hpp"

namespace clusterlab {
namespace {

constexpr std::array fcmParameters{&parameter::fuzzifier, &parameter::tolerance,
                                   &parameter::maxIterations};

}  // namespace

extern const Method fuzzyCMeans{
    .id = "fcm",
    .fuzzy = true,
    .parameters = fcmParameters,
    .iterate =
        [](Run& run, Opening opening) {
          const auto driver = run.parameters[parameter::fuzzifier] == 1 ? lloyd : alternate;
          return driver(run, std::move(opening));
        },
    .measure = squaredDistances,
    .share =
        [](const Block& distances, int rowCount, const Parameters& parameters,
           Memberships& result) {
          probabilisticMemberships(distances, rowCount, parameters[parameter::fuzzifier], result);
        },
    .refit =
        [](const Moments& moments, Model model) {
          model.centers = moments.means();
          return model;
        },
};

}  // namespace clusterlab
