#pragma once

#include <span>
#include <string_view>

#include "core/distance.hpp"
#include "core/job.hpp"
#include "core/membership.hpp"
#include "core/step.hpp"

namespace clusterlab {

struct Moments;
struct Opening;
class Run;

/// One row of the method table. Its texts are under method.ID in the translation files.
struct Method {
  std::string_view id;
  /// Whether a point can belong to several clusters in part.
  bool fuzzy = false;
  std::span<const Parameter* const> parameters;

  /// Takes a run from its opening to its end, usually by calling one of the shared drivers.
  Task<Result> (*iterate)(Run& run, Opening opening) = nullptr;
  /// D_ij for a block of points.
  void (*measure)(const Points& points, Rows rows, const Model& model, Block& distances) = nullptr;
  /// The membership rule.
  void (*share)(const Block& distances, int rowCount, const Parameters& parameters,
                Memberships& result) = nullptr;
  /// The prototypes that fit the weighted points best. For the `alternate` driver.
  Model (*refit)(const Moments& moments, Model model) = nullptr;
};

/// The membership rule of the crisp methods.
inline void shareCrisply(const Block& distances, int rowCount, const Parameters& /*unused*/,
                         Memberships& result) {
  crispMemberships(distances, rowCount, result);
}

/// The default comes first.
std::span<const Method* const> methods();
const Method* methodNamed(std::string_view id);

/// The parameters of all methods, each once.
std::span<const Parameter* const> allParameters();

}  // namespace clusterlab
