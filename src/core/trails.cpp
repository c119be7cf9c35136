#include "core/trails.hpp"

#include <bit>
#include <span>

#include "core/random.hpp"

namespace clusterlab {
namespace {

constexpr std::size_t waypointSlots = 1U << 16U;

/// The same for any order of the centres.
std::uint64_t hashOfCenters(const Model& model) {
  std::uint64_t sum = 0;
  for (int index = 0; index < model.size(); ++index) {
    std::uint64_t hash = 1;
    for (const double value : std::span(model.center(index), model.centers.cols())) {
      hash = Random::mix(hash + std::bit_cast<std::uint64_t>(value));
    }
    sum += hash;
  }
  return sum;
}

}  // namespace

bool Trails::joinsAt(const Model& means, int iteration, int iterationLimit) {
  waypoints_.resize(waypointSlots);
  const std::uint64_t centers = hashOfCenters(means);
  const Waypoint& known = waypoints_[centers % waypointSlots];
  if (known.centers == centers && iteration + known.iterationsLeft < iterationLimit) {
    joined_ = known;
    return true;
  }
  current_.push_back({centers, iteration});
  return false;
}

std::optional<int> Trails::joined() const {
  return joined_.transform([](const Waypoint& at) { return at.ending; });
}

void Trails::finish(std::optional<int> ending, int iteration) {
  if (ending) {
    const int last = iteration + (joined_ ? joined_->iterationsLeft : 0);
    for (const auto& [centers, passed] : current_) {
      waypoints_[centers % waypointSlots] = {centers, *ending, last - passed};
    }
  }
  current_.clear();
  joined_.reset();
}

}  // namespace clusterlab
